package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Kills and lost answers, on the default H2 files. */
class CrashIT {
  /** Hardly ever won, so it lasts for about 64 moves. */
  private static final String LONG_GAME = "{\"rows\":8,\"cols\":8,\"k\":8,\"pauseMillis\":100}";

  private static Cluster cluster;
  private static LossyLink link;
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    cluster = new Cluster("crash").set("SELF_PLAY_ENGINE_TIMEOUT", "3s");
    link = new LossyLink(cluster.api("engine"));
    api = cluster.api();
    cluster.start("registry");
    cluster.start("gateway");
    cluster.start("sessions");
    startEngine();
  }

  private static void startEngine() throws IOException {
    cluster.start("engine", "--eureka.instance.non-secure-port=" + link.port());
    cluster.awaitReady();
  }

  @AfterEach
  void mendTheLink() {
    link.set(LossyLink.Fault.NONE);
  }

  @AfterAll
  static void stop() {
    cluster.close();
    link.close();
  }

  /** A test cannot cut the power, but Flight Recorder shows each write that would survive it. */
  @ParameterizedTest
  @CsvSource({"engine,/games/synced", "sessions,/sessions"})
  void aChangeIsForcedToTheDisk(String service, String path, @TempDir Path directory)
      throws IOException, InterruptedException {
    Path recording = directory.resolve("forces.jfr");
    cluster.jcmd(service, "JFR.start name=forces settings=none +jdk.FileForce#enabled=true");
    api.post(path, "").expect(201);
    cluster.jcmd(service, "JFR.stop name=forces filename=" + recording);
    assertThat(RecordingFile.readAllEvents(recording))
        .anyMatch(force -> force.getString("path").endsWith(service + ".mv.db"));
  }

  @Test
  void noServiceGetsACallersCredentials() {
    api.with("Authorization", "Bearer a").with("Cookie", "SESSION=a").with("Mark", "a").newGame("");
    assertThat(link.headersSeen()).contains("Mark").doesNotContain("Authorization", "Cookie");
  }

  @Test
  void aStopNeedsNoAnswerFromTheEngine() {
    link.set(LossyLink.Fault.TOTAL_SILENCE);
    String id = api.simulate("{\"pauseMillis\":0}");
    patiently().until(() -> link.lostAnswers() > 0);
    assertThat(Api.status(api.stop(id).expect(200))).isEqualTo("STOPPED");
  }

  @Test
  void playGoesOnAfterTheEngineIsKilled() throws IOException {
    String game = api.newGame("");
    String id = api.simulate(LONG_GAME);
    Watcher watcher = new Watcher(api, id).read();
    api.awaitMoves(id, 3);
    JsonNode lastAcknowledged = api.move(game, "X", 1, 1).expect(200);
    cluster.kill("engine");
    assertThat(Api.status(api.get("/sessions/" + id).expect(200))).isEqualTo("IN_PROGRESS");

    startEngine();
    assertThat(api.get("/games/" + game).expect(200)).isEqualTo(lastAcknowledged);
    assertThat(watcher.awaitAll()).endsWith(api.awaitSoundEnd(id));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void playGoesOnAfterTheSessionServiceEnds(boolean isKilled) throws IOException {
    String id = api.simulate(LONG_GAME);
    List<JsonNode> seen = Api.moves(api.awaitMoves(id, 3));
    String stopped = api.simulate(LONG_GAME);
    JsonNode atTheStop = api.stop(stopped).expect(200);
    String lastAcknowledged = api.newSession("");
    if (isKilled) {
      cluster.kill("sessions");
    } else {
      cluster.stop("sessions");
    }
    assertThat(Api.status(api.get("/games/" + id).expect(200))).isEqualTo("IN_PROGRESS");
    api.get("/sessions/" + id).expectProblem(503, "");

    cluster.start("sessions");
    cluster.awaitReady();
    assertThat(Api.status(api.get("/sessions/" + lastAcknowledged).expect(200)))
        .isEqualTo("CREATED");
    assertThat(Api.moves(api.awaitSoundEnd(id)).subList(0, seen.size())).isEqualTo(seen);
    assertThat(api.get("/sessions/" + stopped).expect(200)).isEqualTo(atTheStop);
  }

  @Test
  void aMoveThatLandedButWasNeverRecordedIsFoundAfterARestart() throws IOException {
    link.set(LossyLink.Fault.TOTAL_SILENCE);
    String id = api.simulate("{\"pauseMillis\":0}");
    patiently().until(() -> api.get("/games/" + id).json().path("turn").asString().equals("O"));
    assertThat(Api.moves(api.get("/sessions/" + id).expect(200))).isEmpty();
    cluster.kill("sessions");

    link.set(LossyLink.Fault.NONE);
    cluster.start("sessions");
    cluster.awaitReady();
    api.awaitSoundEnd(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"HANG_UP", "SILENCE"})
  void aMoveWhoseAnswerIsLostCountsOnce(LossyLink.Fault fault) {
    link.set(fault);
    JsonNode end =
        api.awaitSoundEnd(api.simulate("{\"rows\":2,\"cols\":2,\"k\":2,\"pauseMillis\":0}"));
    assertThat(Api.moves(end)).hasSize(3);
    assertThat(link.lostAnswers()).isEqualTo(3);
  }
}
