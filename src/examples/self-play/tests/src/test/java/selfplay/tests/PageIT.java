package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The page in headless Chromium. ConnectionIT has it on a bad network, and OutageIT while services
 * are down.
 */
class PageIT {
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
  void openThePage() {
    page.resize(1000, 720, false);
    page.open(api, "");
  }

  @ParameterizedTest
  @CsvSource({"'6,7,4,CONNECT_FOUR',CONNECT_FOUR,Connect Four", "'15,15,5,RENJU',RENJU,renju"})
  void aSimulationFillsTheBoardAndShowsTheLogTheResultAndTheLine(
      String game, String rules, String title) throws IOException {
    JsonNode end;
    do {
      end = page.awaitShownEnd(api, page.simulate(game, "HARD", "EASY", "0"));
    } while (!end.get("winner").asString("").equals("X"));
    assertThat(end.at("/settings/rules").stringValue()).isEqualTo(rules);
    assertThat(page.text("#detail")).isEqualTo("Hard (X) vs Easy (O), " + title);
    JsonNode line = end.get("line");
    assertThat(page.all(".cell.won")).hasSize(line.size());
    assertThat(page.all("#line line"))
        .extracting(it -> it.getDomAttribute("y1") + "," + it.getDomAttribute("x1"))
        .contains(line.at("/0/row") + "," + line.at("/0/col"));
    page.awaitText("#verdict", "X has won");
    assertThat(page.one("#bar").getDomAttribute("aria-valuenow")).isEqualTo("1");
    page.screenshot(rules);
  }

  @Test
  void aDrawHasNoLineAndAnEvenBar() {
    String id = api.simulate("{\"rows\":1,\"k\":3,\"pauseMillis\":0}");
    page.open(api, "#" + id);
    assertThat(Api.status(page.awaitShownEnd(api, id))).isEqualTo("DRAW");
    assertThat(page.all("#line line, .cell.won")).isEmpty();
    page.awaitText("#verdict", "Nobody has won");
  }

  @Test
  void theBoardIsLabelledAsTheLibraryNamesItsCells() {
    page.open(api, "#" + api.newSession("{\"rows\":2}"));
    page.awaitText("#status", "Ready to play");
    assertThat(page.each("#ranks *, #files *", "it.textContent"))
        .isEqualTo(List.of("2", "1", "a", "b", "c"));
    assertThat(page.one(".cell").getAccessibleName()).isEqualTo("a2: empty");
  }

  @Test
  void everyBotIsOffered() {
    assertThat(page.each("[name=botO] option", "it.value"))
        .isEqualTo(List.of("RANDOM", "EASY", "MEDIUM", "HARD", "BEST", "MINIMAX"));
  }

  @Test
  void startStopsTheGameThatItReplacesAndStopTheLast() {
    String first = page.startAnEndlessGame();
    page.open(api, "#" + first);
    String second = page.startAnEndlessGame();
    assertThat(Api.status(api.awaitEnd(first))).isEqualTo("STOPPED");
    page.one("#stop").click();
    page.awaitText("#status", "Stopped");
    assertThat(Api.status(api.get("/sessions/" + second).expect(200))).isEqualTo("STOPPED");
    assertThat(page.one("#stop").getDomAttribute("aria-disabled")).isEqualTo("true");
  }

  @Test
  void startLeavesSomeoneElsesGameAlone() {
    String theirs = api.newSession("");
    page.open(api, "#" + theirs);
    page.awaitText("#status", "Ready to play");
    page.awaitShownEnd(api, page.simulate("3,3,3", "RANDOM", "RANDOM", "0"));
    assertThat(Api.status(api.get("/sessions/" + theirs).expect(200))).isEqualTo("CREATED");
  }

  @Test
  void startAndStopShowTheirOwnAnswersWhileTheSocketIsSilent() {
    silenceAllButCommands();
    page.startAnEndlessGame();
    assertThat(page.text("#status")).isEqualTo("X to move");
    page.one("#stop").click();
    page.awaitText("#status", "Stopped");
  }

  @Test
  void aLateSnapshotTakesNothingBackAndTheTurnIsTheServers() {
    silenceAllButCommands();
    String id = page.startAnEndlessGame();
    api.awaitMoves(id, 2);
    ObjectNode snapshot = (ObjectNode) api.stop(id).expect(200);
    for (String turn : List.of("X", "O")) { // After a pass in renju, O moves twice in a row.
      receive(snapshot.put("status", "IN_PROGRESS").put("turn", turn));
      assertThat(page.text("#status")).isEqualTo(turn + " to move");
    }
    snapshot.put("turn", "X").withArray("moves").remove(1);
    receive(snapshot);
    assertThat(page.text("#status")).isEqualTo("O to move");
  }

  @Test
  void aProofIsOfBestPlayAndNamesItsPosition() {
    page.open(api, "#" + api.newSession("{\"k\":2}"));
    page.awaitText("#verdict", "At the start: X wins with best play");
    String id = api.simulate("{\"rows\":1,\"cols\":9,\"k\":9,\"pauseMillis\":3000}");
    api.awaitMoves(id, 1);
    int moves = Api.moves(api.stop(id).expect(200)).size();
    page.open(api, "#" + id);
    page.awaitText("#verdict", "After move " + moves + ": A draw with best play");
  }

  @ParameterizedTest
  @CsvSource({"360,640,'3,3,3'", "390,664,'19,19,5'"})
  void onAnUprightPhoneStartAndALinkBringTheBoardIntoView(int width, int height, String size)
      throws IOException {
    page.resize(width, height, true);
    silenceAllButCommands();
    String id = page.simulate(size, "RANDOM", "RANDOM", "1200");
    assertBoardIsInView();
    api.stop(id).expect(200);
    page.open(api, "#" + id);
    patiently().until(() -> page.one("#board").isDisplayed());
    assertBoardIsInView();
    page.screenshot("upright-" + width);
  }

  @Test
  void theFocusStaysOnStart() {
    page.choose("size", "3,3,3");
    page.choose("pauseMillis", "0");
    page.one("#start").sendKeys(Keys.ENTER);
    patiently().until(() -> page.text("#status").matches(". wins|Draw"));
    assertThat(page.driver().switchTo().activeElement()).isEqualTo(page.one("#start"));
  }

  @Test
  void aLinkSaysLoadingAndLeavesTheFormAlone() {
    page.choose("size", "9,9,5");
    String id = api.simulate("{\"pauseMillis\":0}");
    String follow =
        """
        addEventListener("hashchange", () => arguments[1](document.querySelector("#game").innerText));
        location.hash = arguments[0];
        """;
    assertThat(page.driver().executeAsyncScript(follow, id).toString().strip())
        .isEqualTo("Loading\u2026");
    page.awaitShownEnd(api, id);
    assertThat(page.one("[name=size]").getDomProperty("value")).isEqualTo("9,9,5");
  }

  @Test
  void aReloadPicksTheGameUp() {
    String id = page.simulate("4,4,4", "RANDOM", "RANDOM", "500");
    patiently().until(() -> page.all("#moves li").size() >= 2);
    page.driver().navigate().refresh();
    page.awaitShownEnd(api, id);
    assertThat(page.one("[name=size]").getDomProperty("value")).isEqualTo("4,4,4");
  }

  @Test
  void anUnknownSessionAndAFailedOneAreExplained() {
    page.open(api, "#unknown");
    page.awaitText("#notice", "There is no session \"unknown\"");

    String id = api.newSession("");
    api.post("/games/" + id, "{\"rows\":2}").expect(201);
    api.start(id).expect(202);
    page.open(api, "#" + id);
    page.awaitText("#status", "The game broke off");
    assertThat(page.text("#notice")).isEqualTo(api.awaitEnd(id).get("error").stringValue());
  }

  @ParameterizedTest
  @CsvSource({"360,780,'3,3,3'", "360,780,'19,19,5'", "780,360,'19,19,5'", "667,375,'3,3,3'"})
  void itFitsAPhone(int width, int height, String size) throws IOException {
    page.resize(width, height, true);
    page.awaitShownEnd(api, page.simulate(size, "MEDIUM", "EASY", "0"));
    page.awaitText("#verdict", "has won");
    assertThat(page.each("html", "it.scrollWidth")).isEqualTo(List.of((long) width));
    Rectangle board = page.one("#board").getRect();
    assertThat(board.getWidth()).isCloseTo(board.getHeight(), within(2)).isGreaterThan(230);
    assertThat(page.one("#game").getRect().getHeight()).isLessThanOrEqualTo(height);
    page.screenshot(width + "x" + height + "-" + size.replace(',', '-'));
  }

  /** Until the next load, the page keeps a mute socket, and gets answers to its POSTs alone. */
  private static void silenceAllButCommands() {
    page.driver()
        .executeScript(
            """
            window.WebSocket = class { constructor() { window.socket = this; } close() {} };
            const wait = setTimeout;
            window.setTimeout = (action, millis) => millis > 1000 ? 0 : wait(action, millis);
            const send = fetch;
            window.fetch = (path, how) => how.method === "POST" ? send(path, how) : new Promise(() => {});
            """);
  }

  private static void receive(JsonNode snapshot) {
    page.driver().executeScript("socket.onmessage({ data: arguments[0] })", snapshot.toString());
  }

  private static void assertBoardIsInView() {
    String isInView =
        "(box => box.height > 200 && box.top >= 0 && box.bottom <= innerHeight)(it.getBoundingClientRect())";
    assertThat(page.each("#board", isInView)).isEqualTo(List.of(true));
  }
}
