package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.WindowType;
import selfplay.tests.Api.Answer;
import selfplay.tests.Issuer.Fault;

/** A second gateway to the shared cluster, with the login on. */
class LoginIT {
  private static Issuer issuer;
  private static Cluster cluster;
  private static Api stranger;
  private static Browser page;

  @BeforeAll
  static void start() throws IOException, GeneralSecurityException {
    issuer = new Issuer("open-sesame");
    cluster = Cluster.shared();
    stranger = cluster.api("gateway2");
    startPatientGateway();
    page = new Browser();
  }

  private static void startPatientGateway() throws IOException {
    startGateway("gateway2", "--self-play.oidc.timeout=10m");
    cluster.awaitReady(bearing(issuer.accessToken()));
  }

  private static void startGateway(String name, String... settings) throws IOException {
    Stream<String> login =
        Stream.of(
            "--self-play.oidc.issuer=" + issuer.url(),
            "--self-play.oidc.client-secret=open-sesame");
    cluster.start(name, Stream.concat(login, Stream.of(settings)).toArray(String[]::new));
  }

  @AfterEach
  void signOut() {
    issuer.mend();
    page.visit("about:blank");
    page.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
  }

  @AfterAll
  static void stop() {
    cluster.kill("gateway2");
    issuer.close();
    if (page != null) {
      page.close();
    }
  }

  @ParameterizedTest
  @CsvSource({"GET,/", "GET,/app.js", "GET,/bots", "POST,/sessions", "POST,/games/a", "GET,/login"})
  void everyRouteWantsALogin(String method, String path) {
    Answer answer = stranger.send(method, path, "");
    answer.expectProblem(401, "bearer token");
    assertThat(answer.header("WWW-Authenticate")).isEqualTo("Bearer");
  }

  @Test
  void aValidTokenOpensTheRoutesAndTheFeed() {
    Api api = bearing(issuer.accessToken());
    String id = api.simulate("{\"pauseMillis\":0}");
    assertThat(new Watcher(api, id).read().awaitAll()).endsWith(api.awaitSoundEnd(id));
    Watcher.assertRefused(stranger, id, 401);
    api.with("Origin", "http://other.test").get("/bots").expect(403);
    api.get("/games/a;b").expectProblem(400, ";");
  }

  static List<Arguments> kindsOfToken() {
    return List.of(
        arguments(200, "application/AT+JWT", Map.of()),
        arguments(200, "JWT", Map.of("scope", "openid")),
        arguments(200, "JWT", Map.of("scp", List.of("play"))),
        arguments(200, "JWT", Map.of("typ", "Bearer", "nonce", "n", "scope", "openid")),
        arguments(200, "JWT", Map.of("typ", "Bearer")),
        arguments(200, "Bearer", Map.of("nonce", "n")),
        arguments(200, "JWT", Map.of("token_use", "access")),
        arguments(200, "JWT", Map.of("idtyp", "app")),
        arguments(200, "JWT", Map.of("azpacr", "1", "roles", List.of("play"))),
        arguments(200, "JWT", Map.of("appidacr", "1")),
        arguments(401, "JWT", Map.of("typ", "ID", "nonce", "n")),
        arguments(401, "JWT", Map.of("typ", "ID", "scope", "openid")),
        arguments(401, "JWT", Map.of("token_use", "id", "scope", "openid")),
        arguments(401, "JWT", Map.of("token_use", "id", "typ", "Bearer")),
        arguments(401, "JWT", Map.of("typ", "Logout")),
        arguments(401, "JWT", Map.of("idtyp", "user", "roles", List.of("play"))),
        arguments(401, "JWT", Map.of("idtyp", "app", "nonce", "n")),
        arguments(401, "JWT", Map.of("azp", "self-play")),
        arguments(401, "JWT", Map.of()),
        arguments(401, "JWT", Map.of("nonce", "n")),
        arguments(401, "JWT", Map.of("nonce", "n", "scope", "openid")),
        arguments(401, "JWT", Map.of("aud", List.of("another-app", "self-play"))));
  }

  @ParameterizedTest
  @MethodSource("kindsOfToken")
  void anAccessTokenIsAcceptedAndAnIdTokenIsNot(
      int status, String type, Map<String, Object> claims) {
    bearing(issuer.token(type, claims)).get("/bots").expect(status);
  }

  @Test
  void anyOtherTokenIsRefused() throws IOException, GeneralSecurityException {
    long now = Instant.now().getEpochSecond();
    String id = cluster.api().newSession("");
    try (Issuer other = new Issuer("")) {
      for (String token :
          List.of(
              issuer.token("at+jwt", Map.of("iat", now - 900, "exp", now - 600)),
              issuer.token("at+jwt", Map.of("aud", "another-app")),
              issuer.token("at+jwt", Map.of("iss", other.url())),
              other.token("at+jwt", Map.of("iss", issuer.url())),
              "nonsense")) {
        bearing(token).start(id).expectProblem(401, "The login failed");
        Watcher.assertRefused(bearing(token), id, 401);
      }
    }
    assertThat(Api.status(cluster.api().get("/sessions/" + id).json())).isEqualTo("CREATED");
  }

  @Test
  void aGamesLinkLeadsThroughTheFormToThatGame() {
    String id = visitANewGame(stranger);
    page.answerIssuer("accept");
    assertShows(id);
  }

  @Test
  void cancelGetsASentenceAndAnotherTry() throws IOException {
    String id = visitANewGame(stranger);
    page.answerIssuer("cancel");
    page.awaitText("h1 + p", "It was cancelled or refused.");
    page.screenshot("cancelled");
    tryAgain(id);
  }

  @Test
  void eachOfTwoTabsEndsAtItsOwnGame() {
    String firstTab = page.driver().getWindowHandle();
    String first = visitANewGame(stranger);
    page.awaitText("#login", "Sign in");
    String secondTab = page.driver().switchTo().newWindow(WindowType.TAB).getWindowHandle();
    String second = visitANewGame(stranger);
    page.awaitText("#login", "Sign in");

    page.driver().switchTo().window(firstTab);
    page.answerIssuer("accept");
    page.awaitText("h1 + p", "another tab began a newer one");
    page.driver().switchTo().window(secondTab);
    page.answerIssuer("accept");
    assertShows(second);
    page.driver().close();

    page.driver().switchTo().window(firstTab);
    page.follow("Try again");
    assertShows(first);
  }

  @ParameterizedTest
  @CsvSource({"/token,ERROR_PAGE", "/token,NONSENSE", "/token,HANG_UP", "/user,ERROR_PAGE"})
  void aFailingIssuerGetsASentenceAndAnotherTry(String endpoint, Fault fault) {
    issuer.spoil(endpoint, fault);
    String id = visitANewGame(stranger);
    page.answerIssuer("accept");
    page.awaitText("h1 + p", "The sign-in service failed");
    issuer.mend();
    tryAgain(id);
  }

  /** On a gateway of its own, which has fetched no keys yet, and whose time-out is short. */
  @Test
  void aSilentIssuerIsGivenUp() throws IOException {
    startGateway("gateway3", "--self-play.oidc.timeout=3s", "--self-play.oidc.audience=api");
    try {
      Api impatient = cluster.api("gateway3");
      patiently().until(() -> impatient.get("/bots").status() == 401);
      for (String endpoint : List.of("/token", "/keys")) {
        issuer.mend();
        issuer.spoil(endpoint, Fault.SILENCE);
        visitANewGame(impatient);
        page.answerIssuer("accept");
        page.awaitText("h1 + p", "did not answer");
      }
      // With an audience of its own, an access token needs neither a type nor scopes.
      Api program =
          impatient.with("Authorization", "Bearer " + issuer.token("JWT", Map.of("aud", "api")));
      program.get("/bots").expectProblem(503, "The issuer is unavailable");
      issuer.mend();
      patiently().until(() -> program.get("/bots").status() == 200);
    } finally {
      cluster.kill("gateway3");
    }
  }

  @Test
  void aRestartOfTheGatewayUnderAnOpenGameAsksForANewSignIn() throws IOException {
    page.visit(stranger.url());
    page.answerIssuer("accept");
    page.awaitEnabled("#start");
    String id = cluster.api().newSession("{\"pauseMillis\":0}");
    page.open(stranger, "#" + id);
    page.awaitText("#verdict", "A draw with best play");

    cluster.kill("gateway2");
    startPatientGateway();
    page.awaitText("#notice a", "Sign in again");
    assertThat(page.text("#status")).isEqualTo("Signed out");
    assertThat(page.one("#bar").isDisplayed()).isFalse();
    assertThat(page.one("#stop").getDomAttribute("aria-disabled")).isEqualTo("true");
    page.screenshot("signed-out");

    cluster.api().start(id).expect(202);
    page.follow("Sign in again");
    page.answerIssuer("accept");
    assertShows(id);
  }

  @Test
  void aButtonAsksForANewSignInToo() {
    page.visit(stranger.url());
    page.answerIssuer("accept");
    page.awaitEnabled("#start");
    String id = page.simulate("3,3,3", "RANDOM", "RANDOM", "0");
    assertShows(id);

    page.driver().manage().deleteAllCookies();
    page.one("#start").click();
    page.awaitText("#failure", "The game did not start. You are no longer signed in.");
    page.follow("Sign in again");
    page.answerIssuer("accept");
    assertShows(id);
  }

  private static String visitANewGame(Api gateway) {
    String id = cluster.api().simulate("{\"pauseMillis\":0}");
    page.visit(gateway.url() + "/#" + id);
    return id;
  }

  private static void tryAgain(String id) {
    page.follow("Try again");
    page.answerIssuer("accept");
    assertShows(id);
  }

  private static void assertShows(String id) {
    page.awaitEnabled("#start");
    assertThat(page.driver().getCurrentUrl()).isEqualTo(stranger.url() + "/#" + id);
    page.awaitShownEnd(cluster.api(), id);
  }

  private static Api bearing(String token) {
    return stranger.with("Authorization", "Bearer " + token);
  }
}
