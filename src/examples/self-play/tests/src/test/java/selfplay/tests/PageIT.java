package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import tools.jackson.databind.JsonNode;

/** The page in headless Chromium. Screenshots go to target/screenshots. */
class PageIT {
  private static Cluster cluster;
  private static Api api;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws IOException {
    cluster = Cluster.shared();
    api = cluster.api();
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run");
    options.addArguments(
        "--disable-background-networking", "--disable-component-update", "--disable-sync");
    options.addArguments("--disable-dev-shm-usage");
    if (Machine.isRoot()) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    // With a driver named, Selenium downloads none.
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void openThePage() {
    resize(1000, 660, false);
    open("");
  }

  @Test
  void aSimulationFillsTheBoardAndShowsTheLogTheResultAndTheLine() throws IOException {
    JsonNode end;
    do {
      end = awaitShownEnd(simulate("6,7,4", "MINIMAX", "RANDOM", "0"));
    } while (!Api.status(end).equals("WIN"));
    assertThat(end.get("settings"))
        .isEqualTo(
            Api.parse(
                """
            {"rows":6,"cols":7,"k":4,"botX":"MINIMAX","botO":"RANDOM","pauseMillis":0}
            """));
    JsonNode line = end.get("line");
    assertThat(all(".cell.won")).hasSize(line.size());
    assertThat(all("#line line"))
        .extracting(it -> it.getDomAttribute("y1") + "," + it.getDomAttribute("x1"))
        .contains(line.at("/0/row") + "," + line.at("/0/col"));
    screenshot("desktop");
  }

  @Test
  void aDrawHasNoLine() {
    String id = api.simulate("{\"rows\":1,\"k\":3,\"pauseMillis\":0}");
    open("#" + id);
    assertThat(Api.status(awaitShownEnd(id))).isEqualTo("DRAW");
    assertThat(all("#line line, .cell.won")).isEmpty();
  }

  @Test
  void everyBotIsOffered() {
    assertThat(all("[name=botO] option"))
        .extracting(option -> option.getDomAttribute("value"))
        .containsExactly("RANDOM", "EASY", "MEDIUM", "HARD", "BEST", "MINIMAX");
  }

  @Test
  void aReloadPicksTheGameUp() {
    String id = simulate("4,4,4", "RANDOM", "RANDOM", "500");
    patiently().until(() -> all("#moves li").size() >= 2);
    browser.navigate().refresh();
    awaitShownEnd(id);
    assertThat(one("[name=size]").getDomProperty("value")).isEqualTo("4,4,4");
  }

  @Test
  void aDroppedSocketIsPickedUp() throws IOException {
    String id = api.newSession("{\"pauseMillis\":0}");
    open("#" + id);
    patiently()
        .until(() -> one("#detail").getText().startsWith("Random (X)")); // The form says Minimax.
    cluster.kill("gateway");
    try {
      patiently().until(() -> one("#notice").getText().contains("Reconnecting"));
      new Api(cluster.port("sessions")).start(id).expect(202);
    } finally {
      cluster.start("gateway");
      cluster.awaitReady();
    }
    awaitShownEnd(id);
    assertThat(one("#notice").isDisplayed()).isFalse();
  }

  @Test
  void anUnknownSessionAndAFailedOneAreExplained() {
    open("#unknown");
    patiently().until(() -> one("#notice").getText().equals("There is no session \"unknown\""));

    String id = api.newSession("");
    api.post("/games/" + id, "{\"rows\":2}").expect(201);
    api.start(id).expect(202);
    open("#" + id);
    patiently().until(() -> one("#status").getText().equals("The game stopped"));
    assertThat(one("#notice").getText()).isEqualTo(api.awaitEnd(id).get("error").stringValue());
  }

  @ParameterizedTest
  @ValueSource(strings = {"3,3,3", "19,19,5"})
  void itFitsAPhone(String size) throws IOException {
    resize(360, 780, true);
    awaitShownEnd(simulate(size, "RANDOM", "RANDOM", "0"));
    assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
        .isEqualTo(360L);
    assertThat(one("#board").getRect().getWidth()).isBetween(280, 360);
    screenshot("phone-" + size.replace(',', '-'));
  }

  private static String simulate(String size, String botX, String botO, String pause) {
    Map.of("size", size, "botX", botX, "botO", botO, "pauseMillis", pause)
        .forEach((name, value) -> one("[name=%s] [value='%s']".formatted(name, value)).click());
    String before = browser.getCurrentUrl();
    browser.findElement(By.xpath("//button[.='Start simulation']")).click();
    return URI.create(patiently().until(browser::getCurrentUrl, url -> !url.equals(before)))
        .getFragment();
  }

  private static JsonNode awaitShownEnd(String id) {
    JsonNode end = api.awaitSoundEnd(id);
    String result = end.get("winner").isNull() ? "Draw" : end.get("winner").stringValue() + " wins";
    patiently().until(() -> one("#status").getText().equals(result));
    assertThat(
            each(
                ".cell", "it.querySelector('path') ? 'X' : it.querySelector('circle') ? 'O' : '.'"))
        .isEqualTo(
            end.get("board")
                .valueStream()
                .flatMap(row -> Stream.of(row.stringValue().split("")))
                .toList());
    assertThat(each("#moves li", "it.textContent"))
        .isEqualTo(Api.moves(end).stream().map(PageIT::logEntry).toList());
    return end;
  }

  private static String logEntry(JsonNode move) {
    return "%s%srow %s, column %s"
        .formatted(
            move.get("number"), move.get("player").stringValue(), move.get("row"), move.get("col"));
  }

  /** One call, where a call for each of 361 cells would be slow. */
  private static Object each(String selector, String expression) {
    return browser.executeScript(
        "return [...document.querySelectorAll(arguments[0])].map(it => " + expression + ")",
        selector);
  }

  private static void open(String fragment) {
    browser.get("about:blank");
    browser.get(api.url() + "/" + fragment);
    patiently().until(() -> one("button").isEnabled());
  }

  private static WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  private static void resize(int width, int height, boolean mobile) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
  }

  private static void screenshot(String name) throws IOException {
    patiently()
        .until(() -> browser.executeScript("return document.getAnimations().length").equals(0L));
    Path directory = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(directory.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }

  private static File program(String name) {
    return Machine.onPath(name)
        .orElseThrow(() -> new AssertionError("Put " + name + " on the PATH"))
        .toFile();
  }
}
