package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import selfplay.tests.Api.Answer;

/** A second gateway to the shared cluster, with the login on. */
class LoginIT {
  private static Issuer issuer;
  private static Cluster cluster;
  private static Api stranger;

  @BeforeAll
  static void start() throws IOException, GeneralSecurityException {
    issuer = new Issuer("open-sesame");
    cluster = Cluster.shared();
    cluster.start(
        "gateway2",
        "--self-play.oidc.issuer=" + issuer.url(),
        "--self-play.oidc.client-secret=open-sesame");
    stranger = cluster.api("gateway2");
    cluster.awaitReady(bearing(issuer.token("JWT", Map.of())));
  }

  @AfterAll
  static void stop() {
    cluster.kill("gateway2");
    issuer.close();
  }

  @ParameterizedTest
  @CsvSource({"GET,/", "GET,/app.js", "GET,/bots", "POST,/sessions", "POST,/games/a", "GET,/login"})
  void everyRouteWantsALogin(String method, String path) {
    Answer answer = stranger.send(method, path, "");
    answer.expectProblem(401, "bearer token");
    assertThat(answer.header("WWW-Authenticate")).isEqualTo("Bearer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"JWT", "at+jwt"})
  void aValidTokenOpensTheRoutesAndTheFeed(String type) {
    Api api = bearing(issuer.token(type, Map.of()));
    String id = api.simulate("{\"pauseMillis\":0}");
    assertThat(new Watcher(api, id).read().awaitAll()).endsWith(api.awaitSoundEnd(id));
    Watcher.assertRefused(stranger, id, 401);
    api.with("Origin", "http://other.test").get("/bots").expect(403);
    api.get("/games/a;b").expectProblem(400, ";");
  }

  @Test
  void anyOtherTokenIsRefused() throws IOException, GeneralSecurityException {
    long now = Instant.now().getEpochSecond();
    String id = cluster.api().newSession("");
    try (Issuer other = new Issuer("")) {
      for (String token :
          List.of(
              issuer.token("JWT", Map.of("iat", now - 900, "exp", now - 600)),
              issuer.token("JWT", Map.of("aud", "another-app")),
              issuer.token("JWT", Map.of("iss", other.url())),
              other.token("JWT", Map.of("iss", issuer.url())),
              "nonsense")) {
        bearing(token).start(id).expectProblem(401, "The login failed");
        Watcher.assertRefused(bearing(token), id, 401);
      }
    }
    assertThat(Api.status(cluster.api().get("/sessions/" + id).json())).isEqualTo("CREATED");
  }

  @Test
  void aBrowserSignsInAndWatchesAGame() {
    try (Browser page = new Browser()) {
      issuer.deny(true);
      page.visit(stranger.url());
      patiently().until(() -> page.text("body").contains("access_denied"));

      issuer.deny(false);
      page.open(stranger, "");
      page.awaitShownEnd(cluster.api(), page.simulate("3,3,3", "RANDOM", "RANDOM", "0"));

      page.driver().manage().deleteAllCookies();
      page.one("#start").click();
      page.awaitText("#failure", "Load the page to sign in");
    }
  }

  private static Api bearing(String token) {
    return stranger.with("Authorization", "Bearer " + token);
  }
}
