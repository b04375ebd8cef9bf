package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import tools.jackson.databind.JsonNode;

/** The page in headless Chromium. OutageIT has it while services are down. */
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
    page.awaitText("#verdict", "Proved a win for X");
    assertThat(page.one("#bar").getDomAttribute("aria-valuenow")).isEqualTo("1");
    page.screenshot(rules);
  }

  @Test
  void aDrawHasNoLineAndAnEvenBar() {
    String id = api.simulate("{\"rows\":1,\"k\":3,\"pauseMillis\":0}");
    page.open(api, "#" + id);
    assertThat(Api.status(page.awaitShownEnd(api, id))).isEqualTo("DRAW");
    assertThat(page.all("#line line, .cell.won")).isEmpty();
    page.awaitText("#verdict", "Proved a draw");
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
    String first = startAnEndlessGame();
    String second = startAnEndlessGame();
    assertThat(Api.status(api.get("/sessions/" + first).expect(200))).isEqualTo("STOPPED");
    page.one("#stop").click();
    page.awaitText("#status", "Stopped");
    assertThat(Api.status(api.get("/sessions/" + second).expect(200))).isEqualTo("STOPPED");
    assertThat(page.one("#stop").getDomAttribute("aria-disabled")).isEqualTo("true");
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
  void aFailureStaysOnShowUntilTheNextTry() {
    String id = startAnEndlessGame();
    block("*/sessions");
    try {
      page.one("#start").click();
      page.awaitText("#failure", "The game did not start. The server is out of reach.");
    } finally {
      block();
    }
    int moves = page.all("#moves li").size();
    patiently().until(() -> page.all("#moves li").size() > moves);
    assertThat(page.text("#failure")).startsWith("The game did not start.");
    page.one("#stop").click();
    assertThat(page.text("#failure")).isEmpty();
    api.awaitEnd(id);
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
    page.awaitText("#verdict", "Proved");
    assertThat(page.each("html", "it.scrollWidth")).isEqualTo(List.of((long) width));
    Rectangle board = page.one("#board").getRect();
    assertThat(board.getWidth()).isCloseTo(board.getHeight(), within(2)).isGreaterThan(230);
    assertThat(page.one("#game").getRect().getHeight()).isLessThanOrEqualTo(height);
    page.screenshot(width + "x" + height + "-" + size.replace(',', '-'));
  }

  private static String startAnEndlessGame() {
    String id = page.simulate("19,19,5", "RANDOM", "RANDOM", "1200");
    page.awaitEnabled("#start");
    page.awaitEnabled("#stop");
    return id;
  }

  private static void block(String... urls) {
    page.driver().executeCdpCommand("Network.enable", Map.of());
    page.driver().executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of(urls)));
  }
}
