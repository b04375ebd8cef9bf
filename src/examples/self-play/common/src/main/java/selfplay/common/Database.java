package selfplay.common;

import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Queries, and changes that survive a power cut. Blocks. */
public final class Database {
  private final JdbcClient jdbc;
  private final boolean isH2;

  Database(JdbcClient jdbc, @Value("${spring.datasource.url}") String url) {
    this.jdbc = jdbc;
    this.isH2 = url.startsWith("jdbc:h2:");
  }

  public JdbcClient.StatementSpec select(String sql, Object... values) {
    return jdbc.sql(sql).params(values);
  }

  /** Returns the number of rows changed, once they are on the disk. */
  public int change(String sql, @Nullable Object... values) {
    int changed = jdbc.sql(sql).params(values).update();
    if (isH2) {
      // Unlike PostgreSQL, H2 leaves a commit in the system's cache, and has no setting for that.
      jdbc.sql("CHECKPOINT SYNC").update();
    }
    return changed;
  }
}
