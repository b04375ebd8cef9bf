package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A cluster with tight limits and JSON logs. */
class OutageIT {
  private static Cluster cluster;
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    cluster =
        new Cluster("outage")
            .set("SELF_PLAY_MAX_RUNNING", "2")
            .set("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs");
    api = cluster.startAll().api();
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void aLastingOutageEndsEachSessionInErrorAndFreesItsPlace() throws IOException {
    String endless = "{\"rows\":19,\"cols\":19,\"k\":19,\"pauseMillis\":1000}";
    List<String> running = List.of(startWhenThereIsRoom(endless), startWhenThereIsRoom(endless));
    String third = api.newSession("");
    api.start(third).expectProblem(429, "2 games are running");
    assertThat(Api.status(api.get("/sessions/" + third).expect(200))).isEqualTo("CREATED");
    api.start(running.get(0)).expect(202);

    api.awaitMoves(running.get(0), 1);
    int loggedBefore = cluster.log("sessions").length();
    cluster.kill("engine");
    api.get("/games/" + running.get(0)).expectProblem(503, "");
    // The limit is shortened only now, so that a slow start cannot use it up.
    cluster.kill("sessions");
    cluster.set("SELF_PLAY_OUTAGE_LIMIT", "5s").start("sessions");
    patiently().until(() -> api.get("/sessions/" + third).status() == 200);

    List<JsonNode> seen = new Watcher(api, running.get(0)).read().awaitAll();
    assertThat(Api.moves(seen.get(seen.size() - 1))).isNotEmpty();
    for (String id : running) {
      JsonNode end = api.awaitEnd(id);
      assertThat(Api.status(end)).isEqualTo("ERROR");
      assertThat(end.get("error").stringValue()).matches("The engine was unavailable for 5 s: .+");
      assertThat(api.start(id).expect(202)).isEqualTo(end);
    }
    patiently().until(() -> api.start(third).status() == 202);
    assertThat(Api.status(api.awaitEnd(third))).isEqualTo("ERROR");
    assertThat(cluster.log("sessions").substring(loggedBefore)).contains("CLOSED to OPEN");
  }

  @Test
  void logsCanBeJson() throws IOException {
    for (String service : Cluster.SERVICES) {
      String log = cluster.log(service);
      // Newer JVMs print warnings and a blank line of their own, past any logger.
      assertThat(
              log.substring(0, log.lastIndexOf('\n'))
                  .lines()
                  .filter(line -> !line.isEmpty() && !line.startsWith("WARNING:")))
          .isNotEmpty()
          .allSatisfy(line -> assertThat(Api.parse(line).has("@timestamp")).as(line).isTrue());
    }
  }

  private static String startWhenThereIsRoom(String settings) {
    String id = api.newSession(settings);
    patiently().until(() -> api.start(id).status() == 202);
    return id;
  }
}
