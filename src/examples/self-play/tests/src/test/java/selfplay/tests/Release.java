package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import tools.jackson.databind.JsonNode;

/** A database as each release left it, with a session in each state. */
enum Release {
  VERSION_1("b2 a1 a3 b3 c1", "d4 a1 d2 d3"),
  VERSION_2("d1 c1 e1 b1 c2 c3 c4 f1 e2 f2 b2 c5 d2", "a1 c1 d1") {
    @Override
    void assertOpensWhole(Api api) {
      super.assertOpensWhole(api);
      JsonNode stopped = api.get("/sessions/old-stopped").expect(200);
      assertThat(Api.status(stopped)).isEqualTo("STOPPED");
      assertThat(Api.moveNames(stopped)).isEqualTo("h9 i8");
      assertThat(stopped.at("/settings/rules").stringValue()).isEqualTo("RENJU");

      // X has only a foul left. Played today, X would pass and O would win.
      for (String route : new String[] {"/sessions", "/games"}) {
        JsonNode drawn = api.get(route + "/old-drawn").expect(200);
        assertThat(Api.status(drawn)).isEqualTo("DRAW");
        assertThat(drawn.at("/board/2").stringValue()).isEqualTo("XXX.XXO");
      }
      assertThat(api.get("/sessions/old-drawn/evaluation").expect(200))
          .hasToString("{\"moves\":34,\"score\":0.5,\"proved\":true}");
    }
  },
  VERSION_3("d1 c1 e1 b1 c2 c3 c4 f1 e2 f2 b2 c5 d2", "a1 c1 d1") {
    @Override
    void assertOpensWhole(Api api) {
      super.assertOpensWhole(api);
      assertThat(Api.moveNames(api.get("/sessions/old-stopped").expect(200))).isEqualTo("h9 i8");

      // X had only a foul left, and passed.
      JsonNode passed = api.awaitSoundEnd("old-passed");
      assertThat(Api.moveNames(passed)).endsWith("a4 a5 d3");
      assertThat(passed.get("winner").stringValue()).isEqualTo("O");
    }
  };

  private final String wonMoves;
  private final String runningMoves;

  Release(String wonMoves, String runningMoves) {
    this.wonMoves = wonMoves;
    this.runningMoves = runningMoves;
  }

  /** Fills an empty database, and closes the connection. */
  void store(Connection database) throws IOException, SQLException {
    try (database) {
      Path script = Path.of("src/test/resources/version-" + (ordinal() + 1) + ".sql");
      database.createStatement().execute(Files.readString(script));
    }
  }

  void assertOpensWhole(Api api) {
    assertThat(Api.moveNames(api.awaitSoundEnd("old-won"))).isEqualTo(wonMoves);
    assertThat(Api.moveNames(api.awaitSoundEnd("old-running"))).startsWith(runningMoves + " ");
    assertThat(api.awaitEnd("old-failed").get("error").stringValue())
        .startsWith("The engine's game was changed");
    assertThat(api.start("old-created").expect(202).get("settings"))
        .hasToString(
            """
            {"rows":4,"cols":5,"k":4,"rules":"K_IN_A_ROW","botX":"RANDOM","botO":"EASY","pauseMillis":100}\
            """);
    api.awaitSoundEnd("old-created");
  }
}
