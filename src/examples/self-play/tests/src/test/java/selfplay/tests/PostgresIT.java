package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameNotation;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import selfplay.tests.Api.Answer;

/** Two engines and the session service on one real PostgreSQL. */
class PostgresIT {
  private static Postgres postgres;
  private static Cluster cluster;
  private static Api api;
  private static List<Api> engines;

  @BeforeAll
  static void start() throws IOException, InterruptedException, SQLException {
    cluster = new Cluster("postgres");
    postgres = new Postgres();
    Release.VERSION_1.store(postgres.connect());
    cluster
        .set("SPRING_DATASOURCE_URL", postgres.url())
        .set("SPRING_DATASOURCE_USERNAME", Postgres.USER)
        .set("SPRING_DATASOURCE_PASSWORD", postgres.password())
        .start("engine2");
    api = cluster.startAll().api();
    engines = List.of(cluster.api("engine"), cluster.api("engine2"));
  }

  @BeforeEach
  void awaitAll() {
    for (Api engine : engines) {
      patiently().until(() -> engine.get("/games/none").status() == 404);
    }
    cluster.awaitReady();
    api.awaitEnd("old-running"); // Its queries would be counted with a test's.
  }

  @AfterAll
  static void stop() throws IOException, InterruptedException {
    cluster.close();
    if (postgres != null) {
      postgres.close();
    }
  }

  @Test
  void theFirstReleasesDatabaseOpensWhole() {
    Release.VERSION_1.assertOpensWhole(api);
  }

  @Test
  void bothEnginesPlayOneGameWhichIsStoredInTheLibrarysNotation() throws SQLException {
    String id = engines.get(0).newGame("");
    engines.get(1).post("/games/" + id, "").expectProblem(409, "is in use");
    engines.get(1).move(id, "X", 1, 1).expect(200);
    engines.get(0).move(id, "O", 0, 2).expect(200);
    String row = " FROM games WHERE id = '" + id + "'";
    assertThat(GameNotation.read(postgres.ask("SELECT notation" + row)).board())
        .isEqualTo(Board.parse("..O/.X./..."));
    assertThat(postgres.ask("SELECT version" + row)).isEqualTo("2");
  }

  @Test
  void ofTwoMovesThatBothReadTheSameVersionExactlyOneLands() throws SQLException {
    String id = api.newGame("");
    CompletableFuture<List<Answer>> race;
    try (Connection holder = hold("SELECT 1 FROM games WHERE id = '" + id + "' FOR UPDATE")) {
      race =
          CompletableFuture.supplyAsync(
              () -> Machine.atOnce(2, n -> engines.get(n).move(id, "X", n, n)));
      patiently().until(() -> waiting("UPDATE games") == 2);
      holder.rollback();
    }
    List<Answer> answers =
        race.join().stream().sorted(Comparator.comparing(Answer::status)).toList();
    answers.get(1).expectProblem(409, "Another move landed first");
    for (Api engine : engines) {
      assertThat(engine.get("/games/" + id).expect(200)).isEqualTo(answers.get(0).expect(200));
    }
  }

  @Test
  void theOtherEngineTakesEveryRequestWhenOneIsKilled() throws IOException {
    String id = api.simulate("{\"rows\":6,\"cols\":6,\"k\":6,\"pauseMillis\":100}");
    api.awaitMoves(id, 3);
    cluster.kill("engine");
    try {
      // The first request may meet a pooled connection whose close is still on its way.
      api.get("/games/" + id);
      Machine.atOnce(20, n -> api.move(api.newGame("{\"cols\":5}"), "X", 0, 4).expect(200));
      api.awaitSoundEnd(id);
    } finally {
      cluster.start("engine");
    }
  }

  @Test
  void aSilentDatabaseHoldsNoWorkerForEver() throws Exception {
    CompletableFuture<Answer> read;
    String backend;
    try (Connection holder = hold("LOCK TABLE games")) {
      read = CompletableFuture.supplyAsync(() -> engines.get(0).get("/games/old-won"));
      patiently().until(() -> waiting("SELECT notation") == 1);
      backend = postgres.ask("SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'");
      Machine.run(List.of("sh", "-c", "kill -STOP " + backend));
      holder.rollback();
    }
    try {
      read.join().expectProblem(503, "The database is unavailable");
    } finally {
      Machine.run(List.of("sh", "-c", "kill -CONT " + backend));
    }
  }

  @Test
  void aBlockedDatabaseLeavesTheEventLoopFree() throws SQLException {
    String id = api.newSession("");
    CompletableFuture<List<Answer>> reads;
    try (Connection holder = hold("LOCK TABLE sessions")) {
      reads =
          CompletableFuture.supplyAsync(() -> Machine.atOnce(32, n -> api.get("/sessions/" + id)));
      patiently().until(() -> waiting("SELECT * FROM sessions") == 10);
      assertThat(api.get("/").text()).contains("Start simulation");
      assertThat(reads).isNotDone();
      holder.rollback();
    }
    assertThat(reads.join()).extracting(Answer::status).contains(200);
  }

  @Test
  void playGoesOnAfterTheDatabaseRestarts() throws IOException, InterruptedException {
    String id = api.simulate("{\"rows\":6,\"cols\":6,\"k\":6,\"pauseMillis\":100}");
    api.awaitMoves(id, 3);
    postgres.stop();
    try {
      api.get("/sessions/" + id).expectProblem(503, "The database is unavailable");
    } finally {
      postgres.start();
    }
    api.awaitEnd(id);
    awaitAll();
    api.awaitSoundEnd(id);
  }

  private static Connection hold(String lockingSql) throws SQLException {
    Connection holder = postgres.connect();
    holder.setAutoCommit(false);
    holder.createStatement().execute(lockingSql);
    return holder;
  }

  private static int waiting(String statement) throws SQLException {
    String count = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
    return Integer.parseInt(postgres.ask(count + " AND query LIKE '" + statement + "%'"));
  }
}
