package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The session service's routes, through the gateway. */
class SessionsIT {
  private static Cluster cluster;
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    cluster = Cluster.shared();
    api = cluster.api();
  }

  @Test
  void theGameIsMadeOnSimulate() {
    JsonNode created = api.post("/sessions", "").expect(201);
    String id = created.get("sessionId").stringValue();
    String expected =
        """
        {"sessionId":"%s","status":"CREATED","board":["...","...","..."],"turn":"X","winner":null,
         "moves":[],"line":[],"error":null,
         "settings":{"rows":3,"cols":3,"k":3,"rules":"K_IN_A_ROW","botX":"RANDOM","botO":"RANDOM","pauseMillis":500}}
        """;
    assertThat(created).isEqualTo(Api.parse(expected.formatted(id)));
    assertThat(api.get("/sessions/" + id).expect(200)).isEqualTo(created);
    api.get("/games/" + id).expect(404);
    assertThat(Api.status(api.start(id).expect(202))).isEqualTo("IN_PROGRESS");
    api.awaitSoundEnd(id);
  }

  static List<String> bots() {
    return api.get("/bots").expect(200).valueStream().map(JsonNode::stringValue).toList();
  }

  @ParameterizedTest
  @MethodSource("bots")
  void everyBotPlaysToTheEnd(String bot) {
    String settings =
        """
        {"rows":3,"cols":%s,"rules":"%s","botX":"%s","botO":"%3$s","pauseMillis":0}
        """;
    for (String game :
        List.of(
            settings.formatted(4, "K_IN_A_ROW", bot),
            settings.formatted(4, "CONNECT_FOUR", bot),
            settings.formatted(5, "RENJU", bot))) {
      JsonNode end = api.awaitSoundEnd(api.simulate(game));
      assertThat(end.at("/settings/botO").stringValue()).isEqualTo(bot);
    }
  }

  @Test
  void aStopIsFinalWhereverItFallsAmongTheMoves() {
    for (int moves = 0; moves < 8; moves++) {
      String id = api.simulate("{\"rows\":19,\"cols\":19,\"k\":19,\"pauseMillis\":20}");
      Watcher watcher = new Watcher(api, id).read();
      api.awaitMoves(id, moves);
      JsonNode stopped = api.stop(id).expect(200);
      assertThat(Api.status(stopped)).isEqualTo("STOPPED");
      assertThat(watcher.awaitAll()).endsWith(stopped);
      assertThat(api.start(id).expect(202)).isEqualTo(stopped);
      assertThat(api.stop(id).expect(200)).isEqualTo(stopped);
    }
  }

  @Test
  void aStopLeavesAFinishedGameAsItIs() {
    String id = api.simulate("{\"pauseMillis\":0}");
    JsonNode end = api.awaitSoundEnd(id);
    assertThat(api.stop(id).expect(200)).isEqualTo(end);
  }

  @Test
  void repeatsOfSimulateStartNothingMore() {
    String id = api.newSession("{\"rows\":5,\"cols\":5,\"k\":5,\"pauseMillis\":100}");
    Instant began = Instant.now();
    Machine.atOnce(16, repeat -> api.start(id).expect(202));
    JsonNode end = api.awaitSoundEnd(id);
    // A lower bound holds on any machine: one player pauses before each move.
    assertThat(Duration.between(began, Instant.now()).toMillis())
        .isGreaterThanOrEqualTo(100L * Api.moves(end).size());
    assertThat(api.start(id).expect(202)).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"botX":"GENIUS"}    | MINIMAX], not "GENIUS"
          {"botO":null}        | not null
          {"pauseMillis":-1}   | "pauseMillis" must be from 0 to 5000, not -1
          {"pauseMillis":5001} | not 5001
          {"pauseMillis":0.5}  | not 0.5
          {"pause":1}          | Unknown field "pause"
          """)
  void badSettingsAreRefused(String body, String cause) {
    api.post("/sessions", body).expectProblem(400, cause);
  }

  @Test
  void settingsSentToSimulateStartNothing() {
    String id = api.newSession("");
    api.post("/sessions/" + id + "/simulate", "{\"k\":2}")
        .expectProblem(400, "Unknown field \"k\"");
    assertThat(Api.status(api.get("/sessions/" + id).expect(200))).isEqualTo("CREATED");
  }

  @Test
  void anUnknownSessionIsNotFound() {
    api.get("/sessions/unknown").expectProblem(404, "no session \"unknown\"");
    api.start("unknown").expectProblem(404, "no session \"unknown\"");
    api.stop("unknown").expectProblem(404, "no session \"unknown\"");
    api.get("/sessions/unknown/evaluation").expectProblem(404, "no session \"unknown\"");
  }

  @Test
  void aGameThatSomeoneElseMadeEndsTheSessionInError() {
    String id = api.newSession("");
    api.post("/games/" + id, "{\"rows\":2}").expect(201);
    api.start(id).expect(202);
    JsonNode end = api.awaitEnd(id);
    assertThat(Api.status(end)).isEqualTo("ERROR");
    assertThat(end.get("error").stringValue()).contains("changed outside this session");
  }

  @Test
  void botsThinkOffTheEventLoop() {
    String oneLongThought =
        "{\"rows\":5,\"cols\":5,\"k\":4,\"botX\":\"MINIMAX\",\"pauseMillis\":0}";
    Callable<List<String>> thinkingThreads =
        () -> {
          api.simulate(oneLongThought);
          return Stream.of(cluster.jcmd("sessions", "Thread.print").split("\n\n"))
              .filter(it -> it.contains("Player.choose"))
              .toList();
        };
    assertThat(patiently().until(thinkingThreads, threads -> !threads.isEmpty()))
        .allMatch(thread -> thread.startsWith("\"bot-"));
  }
}
