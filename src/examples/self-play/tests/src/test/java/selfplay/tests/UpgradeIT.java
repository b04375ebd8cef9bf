package selfplay.tests;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Today's services on each release's H2 files. PostgresIT migrates the oldest on PostgreSQL. */
class UpgradeIT {
  @ParameterizedTest
  @EnumSource
  void aReleasesDatabaseOpensWhole(Release release) throws IOException, SQLException {
    try (Cluster cluster = new Cluster("upgrade")) {
      release.store(cluster.database("engine"));
      release.store(cluster.database("sessions"));
      release.assertOpensWhole(cluster.startAll().api());
    }
  }
}
