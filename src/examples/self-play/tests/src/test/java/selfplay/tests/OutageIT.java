package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** A cluster with tight limits and JSON logs, and a browser that watches it fail. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OutageIT {
  private static final String ENDLESS = "{\"rows\":19,\"cols\":19,\"k\":19,\"pauseMillis\":1000}";

  private static Cluster cluster;
  private static Api api;
  private static Browser page;

  @BeforeAll
  static void start() throws IOException {
    cluster =
        new Cluster("outage")
            .set("SELF_PLAY_MAX_RUNNING", "2")
            .set("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs");
    api = cluster.startAll().api();
    page = new Browser();
  }

  @AfterAll
  static void stop() {
    cluster.close();
    if (page != null) {
      page.close();
    }
  }

  @Test
  @Order(1)
  void aStopFreesItsPlace() {
    String first = startWhenThereIsRoom(ENDLESS);
    String second = startWhenThereIsRoom(ENDLESS);
    page.open(api, "");
    page.one("#start").click();
    page.awaitText("#failure", "The game did not start. 2 games are running");
    api.stop(first).expect(200);
    page.awaitShownEnd(api, page.simulate("3,3,3", "RANDOM", "RANDOM", "0"));
    assertThat(page.text("#failure")).isEmpty();
    api.stop(second).expect(200);
  }

  @Test
  @Order(2)
  void thePagePicksUpADroppedSocket() throws IOException {
    String id = api.newSession("{\"pauseMillis\":0}");
    page.open(api, "#" + id);
    page.awaitText("#status", "Ready to play");
    cluster.kill("gateway");
    page.awaitText("#notice", "Reconnecting");
    cluster.api("sessions").start(id).expect(202);
    cluster.start("gateway");
    cluster.awaitReady();
    page.awaitShownEnd(api, id);
    assertThat(page.text("#notice")).isEmpty();
  }

  @Test // Last, as it leaves the engine down.
  void aLastingOutageEndsEachSessionInErrorAndFreesItsPlace() throws IOException {
    List<String> running = List.of(startWhenThereIsRoom(ENDLESS), startWhenThereIsRoom(ENDLESS));
    String third = api.newSession("");
    api.start(third).expectProblem(429, "2 games are running");
    assertThat(Api.status(api.get("/sessions/" + third).expect(200))).isEqualTo("CREATED");
    api.start(running.get(0)).expect(202);

    api.awaitMoves(running.get(0), 1);
    int loggedBefore = cluster.log("sessions").length();
    cluster.kill("engine");
    api.get("/games/" + running.get(0)).expectProblem(503, "");
    page.open(api, "#" + running.get(0));
    page.awaitText("#notice", "The engine is slow");
    page.screenshot("slow");
    // The limit is shortened only now, so that a slow start cannot use it up.
    cluster.kill("sessions");
    page.driver().navigate().refresh();
    page.awaitText("h1", "Back in a moment");
    cluster.set("SELF_PLAY_OUTAGE_LIMIT", "5s").start("sessions");
    patiently().until(() -> api.get("/sessions/" + third).status() == 200);

    List<JsonNode> seen = new Watcher(api, running.get(0)).read().awaitAll();
    assertThat(Api.moves(seen.get(seen.size() - 1))).isNotEmpty();
    for (String id : running) {
      JsonNode end = api.awaitEnd(id);
      assertThat(Api.status(end)).isEqualTo("ERROR");
      assertThat(end.get("error").stringValue()).startsWith("The engine was unavailable for 5 s");
      assertThat(api.start(id).expect(202)).isEqualTo(end);
    }
    page.awaitText("#notice", "The engine was unavailable for 5 s, so the game was given up");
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
