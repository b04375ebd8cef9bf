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
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import tools.jackson.databind.JsonNode;

/** Headless Chromium, and how to work the page in it. Screenshots go to target/screenshots. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  Browser() {
    this(launch());
    resize(1000, 720, false);
  }

  private static ChromeDriver launch() {
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run");
    options.addArguments(
        "--disable-background-networking", "--disable-component-update", "--disable-sync");
    options.addArguments("--disable-dev-shm-usage");
    options.addArguments("--force-prefers-reduced-motion"); // A click can miss what moves.
    if (Machine.isRoot()) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    // With a driver named, Selenium downloads none.
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver")).build(),
        options);
  }

  /** Loads the address anew, even if only its fragment is new. */
  void visit(String url) {
    driver.get("about:blank");
    driver.get(url);
  }

  void open(Api api, String fragment) {
    visit(api.url() + "/" + fragment);
    awaitEnabled("#start");
  }

  /** Waits for the issuer's form, and presses "accept" or "cancel". */
  void answerIssuer(String choice) {
    awaitText("#login", "Sign in");
    one("#login [value=" + choice + "]").click();
  }

  /** Waits for a link with that text, and follows it. */
  void follow(String link) {
    awaitText("a", link);
    one("a").click();
  }

  /** Presses Start, and returns the new session's id. */
  String simulate(String size, String botX, String botO, String pause) {
    Map.of("size", size, "botX", botX, "botO", botO, "pauseMillis", pause).forEach(this::choose);
    String before = driver.getCurrentUrl();
    one("#start").click();
    return URI.create(patiently().until(driver::getCurrentUrl, url -> !url.equals(before)))
        .getFragment();
  }

  String startAnEndlessGame() {
    each("[name=size]", "it.add(new Option('Endless', '19,19,19'))");
    String id = simulate("19,19,19", "RANDOM", "RANDOM", "1200");
    awaitEnabled("#start");
    awaitEnabled("#stop");
    return id;
  }

  void choose(String name, String value) {
    one("[name=%s] [value='%s']".formatted(name, value)).click();
  }

  /** Waits for the end, and checks that the page shows the session's result, board and moves. */
  JsonNode awaitShownEnd(Api api, String id) {
    JsonNode end = api.awaitSoundEnd(id);
    awaitText(
        "#status", end.get("winner").isNull() ? "Draw" : end.get("winner").stringValue() + " wins");
    assertThat(
            each(
                ".cell", "it.querySelector('path') ? 'X' : it.querySelector('circle') ? 'O' : '.'"))
        .isEqualTo(
            end.get("board")
                .valueStream()
                .flatMap(row -> Stream.of(row.stringValue().split("")))
                .toList());
    String[] names = Api.moveNames(end).split(" ");
    assertThat(each("#moves li", "it.textContent"))
        .isEqualTo(
            Api.moves(end).stream()
                .map(
                    move ->
                        move.get("number")
                            + move.get("player").stringValue()
                            + names[move.get("number").intValue() - 1])
                .toList());
    return end;
  }

  /** The page may be reloading meanwhile. */
  void awaitText(String selector, String part) {
    patiently()
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .until(() -> text(selector), text -> text.contains(part));
  }

  void awaitEnabled(String button) {
    patiently()
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .until(() -> !all(button + "[aria-disabled=false]").isEmpty());
  }

  /** Empty if the element is hidden. */
  String text(String selector) {
    return one(selector).getText();
  }

  /** One call, where a call for each of 361 cells would be slow. */
  Object each(String selector, String expression) {
    return driver.executeScript(
        "return [...document.querySelectorAll(arguments[0])].map(it => " + expression + ")",
        selector);
  }

  WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  void resize(int width, int height, boolean mobile) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
  }

  void screenshot(String name) throws IOException {
    Path directory = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(directory.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  private static File program(String name) {
    return Machine.onPath(name)
        .orElseThrow(() -> new AssertionError("Put " + name + " on the PATH"))
        .toFile();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
