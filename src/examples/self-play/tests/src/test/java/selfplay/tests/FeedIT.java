package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The live feed, through the gateway. */
class FeedIT {
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    api = Cluster.shared().api();
  }

  @Test
  void aWatcherGetsTheSnapshotAtOnceAndThenItsChanges() {
    String id = api.newSession("{\"pauseMillis\":50}");
    Watcher watcher = new Watcher(api, id).read();
    assertThat(watcher.awaitFirst()).isEqualTo(api.get("/sessions/" + id).expect(200));
    api.start(id).expect(202);
    assertThat(watcher.awaitAll()).hasSizeGreaterThan(2).endsWith(api.awaitSoundEnd(id));
  }

  @Test
  void subscribingAndStartingAtTheSameMomentLosesNothing() {
    for (int round = 0; round < 25; round++) {
      String id = api.newSession("{\"pauseMillis\":0}");
      List<JsonNode> last =
          Machine.atOnce(3, who -> who == 0 ? playOut(id) : lastSeenBy(new Watcher(api, id)));
      assertThat(last).containsOnly(last.get(0));
    }
  }

  @Test
  void aLateWatcherGetsTheGameSoFarAndThenTheRest() {
    String id = api.simulate("{\"rows\":4,\"cols\":4,\"k\":4,\"pauseMillis\":200}");
    api.awaitMoves(id, 4);
    List<JsonNode> seen = new Watcher(api, id).read().awaitAll();
    assertThat(Api.moves(seen.get(0))).hasSizeGreaterThanOrEqualTo(4);
    assertThat(seen).endsWith(api.awaitSoundEnd(id));
  }

  @Test
  void aWatcherAfterTheEndGetsTheEnd() {
    String id = api.newSession("{\"pauseMillis\":0}");
    JsonNode end = playOut(id);
    assertThat(Machine.atOnce(50, watcher -> new Watcher(api, id).read().awaitAll()))
        .containsOnly(List.of(end));
  }

  @Test
  void aWatcherThatNeverReadsHoldsUpNobodyAndCanStillCatchUp() {
    String id = api.newSession("{\"rows\":19,\"cols\":19,\"k\":19,\"pauseMillis\":0}");
    Watcher slow = new Watcher(api, id);
    Watcher other = new Watcher(api, id).read();
    JsonNode end = playOut(id);
    assertThat(other.awaitAll()).endsWith(end);
    assertThat(lastSeenBy(slow)).isEqualTo(end);
  }

  @Test
  void aWatcherLeavingStopsNoGame() {
    String id = api.simulate("{\"pauseMillis\":300}");
    Watcher only = new Watcher(api, id).read();
    only.awaitFirst();
    only.vanish();
    api.awaitSoundEnd(id);
  }

  @ParameterizedTest
  @CsvSource({"unknown,404", "a.b,400", "'',400"})
  void aBadIdIsRefusedAtTheHandshake(String id, int status) {
    Watcher.assertRefused(api, id, status);
  }

  @Test
  void aPlainRequestIsToldWhatIsMissing() throws IOException {
    api.get("/ws/sessions").expectProblem(400, "sessionId");
    for (Api at : List.of(api, Cluster.shared().api("sessions"))) {
      Api.Answer answer = at.get("/ws/sessions?sessionId=" + api.newSession(""));
      answer.expectProblem(426, "WebSocket");
      assertThat(answer.header("Upgrade")).isEqualTo("websocket");
    }
  }

  private static JsonNode playOut(String id) {
    api.start(id).expect(202);
    return api.awaitSoundEnd(id);
  }

  private static JsonNode lastSeenBy(Watcher watcher) {
    List<JsonNode> seen = watcher.read().awaitAll();
    return seen.get(seen.size() - 1);
  }
}
