package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import tools.jackson.databind.JsonNode;

/** A database as the first release left it, with a session in each state. */
final class VersionOne {
  private VersionOne() {}

  /** Fills an empty database, and closes the connection. */
  static void store(Connection database) throws IOException, SQLException {
    try (database) {
      Path script = Path.of("src/test/resources/version-1.sql");
      database.createStatement().execute(Files.readString(script));
    }
  }

  static void assertOpensWhole(Api api) {
    JsonNode won = api.awaitSoundEnd("old-won");
    assertThat(won.get("board")).hasToString("[\"XO.\",\".X.\",\"O.X\"]");
    assertThat(Api.moveNames(won)).isEqualTo("b2 a1 a3 b3 c1");
    assertThat(Api.moveNames(api.awaitSoundEnd("old-running"))).startsWith("d4 a1 d2 d3 ");
    assertThat(api.awaitEnd("old-failed").get("error").stringValue())
        .isEqualTo("The engine's game was changed");
    assertThat(api.start("old-created").expect(202).get("settings"))
        .hasToString(
            """
            {"rows":4,"cols":5,"k":4,"rules":"K_IN_A_ROW","botX":"RANDOM","botO":"EASY","pauseMillis":100}\
            """);
    api.awaitSoundEnd("old-created");
  }
}
