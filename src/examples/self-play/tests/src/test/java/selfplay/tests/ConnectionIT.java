package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page on a bad network, with healthy services behind it. The faults are in bad-network.js. */
class ConnectionIT {
  private static final String CUT = "lostRequests: /./, areSocketsSilent: true";

  private static Api api;
  private static Browser page;

  @BeforeAll
  static void start() throws IOException {
    api = Cluster.shared().api();
    page = new Browser();
  }

  @AfterAll
  static void stop() {
    if (page != null) {
      page.close();
    }
  }

  @BeforeEach
  void openThePage() throws IOException {
    page.open(api, "");
    run(Files.readString(Path.of("src/test/resources/bad-network.js")));
  }

  @AfterEach
  void stopTheGameOnShow() {
    if (shownId() != null) {
      api.stop(shownId()).expect(200);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"start", "stop"})
  void aButtonsFailureStaysAsLongAsTheCut(String button) {
    String id = page.startAnEndlessGame();
    spoil(CUT);
    page.one("#" + button).click();
    page.awaitText("#failure", "The server is out of reach.");
    run("network.requests = []");
    patiently().until(() -> (Boolean) run("return network.requests.length > 8"));
    assertThat(page.text("#failure")).endsWith("The server is out of reach.");
    mend();
    awaitNoMessage();
    assertThat(shownId()).isEqualTo(id);
    assertThat(statusOf(id)).isEqualTo("IN_PROGRESS");
  }

  @Test
  void aFailureGoesWithNoGameOnShowToo() {
    spoil(CUT);
    page.one("#start").click();
    page.awaitText("#failure", "The game did not start. The server is out of reach.");
    mend();
    awaitNoMessage();
  }

  @Test
  void noFailureStandsBesideAResult() {
    String id = page.startAnEndlessGame();
    spoil("lostRequests: /./");
    page.one("#stop").click();
    page.awaitText("#failure", "The server is out of reach.");
    api.stop(id).expect(200);
    page.awaitText("#status", "Stopped");
    assertThat(page.text("#failure")).isEmpty();
  }

  @Test
  void aStopThatWorkedIsNoFailure() {
    page.startAnEndlessGame();
    spoil("heldAnswers: /stop/");
    page.one("#stop").click();
    page.awaitText("#status", "Stopped");
    failHeldAnswers();
    assertThat(messages()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lostAnswers", "heldAnswers"})
  void aGameIsShownThoughStartGetsNoAnswer(String fault) {
    String replaced = page.startAnEndlessGame();
    spoil(fault + ": /simulate/");
    String id = page.startAnEndlessGame();
    assertThat(statusOf(id)).isEqualTo("IN_PROGRESS");
    assertThat(Api.status(api.awaitEnd(replaced))).isEqualTo("STOPPED");
    assertThat(page.text("#failure")).isEmpty();
    assertThat(messages()).doesNotContain("did not start");
  }

  @Test
  void aGameThatBeganAsTheNetworkWasCutIsShownAfterwards() {
    page.choose("pauseMillis", "0");
    spoil("lostAnswers: /sessions./, areSocketsSilent: true");
    page.one("#start").click();
    page.awaitText("#failure", "The game may not have started. The server is out of reach.");
    mend();
    page.awaitShownEnd(api, patiently().until(ConnectionIT::shownId, id -> id != null));
    assertThat(page.text("#failure")).isEmpty();
  }

  @Test
  void aStartThatArrivesLateIsShownAndUntilThenStopsNothing() {
    String before = page.startAnEndlessGame();
    String late = loseAStart();
    awaitNoMessage();
    assertThat(shownId()).isEqualTo(before);
    assertThat(statusOf(before)).isEqualTo("IN_PROGRESS");
    api.start(late).expect(202);
    patiently().until(() -> late.equals(shownId()));
  }

  @Test
  void theNextStartCallsOffOneThatIsInDoubt() {
    String doubted = loseAStart();
    String id = page.startAnEndlessGame();
    assertThat(Api.status(api.awaitEnd(doubted))).isEqualTo("STOPPED");
    assertThat(shownId()).isEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lostRequests: null", "lostRequests: /./", "heldAnswers: /./"})
  void aSilentSocketIsBlamedOnTheConnection(String calls) {
    page.startAnEndlessGame();
    spoil("areSocketsSilent: true, " + calls);
    patiently().until(() -> !messages().isEmpty());
    assertThat(messages()).contains("The connection was lost").doesNotContain("engine");
    mend();
    run("network.failHeldAnswers.forEach(fail => fail())");
    awaitNoMessage();
    int moves = page.all("#moves li").size();
    patiently().until(() -> page.all("#moves li").size() > moves);
  }

  /** Presses Start, loses the request to begin, and returns the session's id. */
  private static String loseAStart() {
    spoil("lostRequests: /simulate/");
    page.one("#start").click();
    page.awaitText("#failure", "The server is out of reach.");
    mend();
    return run("return network.requests.findLast(it => /simulate/.test(it)).split('/')[2]") + "";
  }

  private static void spoil(String faults) {
    run("Object.assign(network, { " + faults + " })");
  }

  private static void mend() {
    spoil("lostRequests: null, lostAnswers: null, heldAnswers: null, areSocketsSilent: false");
  }

  private static void failHeldAnswers() {
    patiently().until(() -> (Boolean) run("return network.failHeldAnswers.length > 0"));
    run("network.failHeldAnswers.forEach(fail => fail())");
  }

  private static void awaitNoMessage() {
    patiently().until(() -> page.text("#failure") + page.text("#notice"), String::isEmpty);
  }

  /** All that the page has shown in red so far. */
  private static String messages() {
    return (String) run("return network.messages.join(' ')");
  }

  private static String shownId() {
    return URI.create(page.driver().getCurrentUrl()).getFragment();
  }

  private static String statusOf(String id) {
    return Api.status(api.get("/sessions/" + id).expect(200));
  }

  private static Object run(String script) {
    return page.driver().executeScript(script);
  }
}
