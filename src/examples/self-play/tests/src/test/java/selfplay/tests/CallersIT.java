package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Host and Origin. The foreign names are only headers, on requests to the cluster's own ports. */
class CallersIT {
  private static final Map<String, String> ROUTES =
      Map.of(
          "registry", "/eureka/apps",
          "gateway", "/bots",
          "engine", "/games/known",
          "sessions", "/bots");

  private static Cluster cluster;

  @BeforeAll
  static void start() throws IOException {
    cluster = Cluster.shared();
    cluster.api().post("/games/known", "").expect(201);
  }

  @ParameterizedTest
  @FieldSource("selfplay.tests.Cluster#SERVICES")
  void aServiceAnswersToItsOwnNamesAndPages(String service) {
    for (String host : List.of("localhost:1", "LocalHost", "[::1]:80", "games.test")) {
      Api api = cluster.api(service).with("Host", host);
      for (Api caller : List.of(api, api.with("Origin", "https://" + host))) {
        assertThat(caller.get(ROUTES.get(service)).status()).as("%s", caller).isEqualTo(200);
      }
    }
  }

  @ParameterizedTest
  @FieldSource("selfplay.tests.Cluster#SERVICES")
  void aServiceRefusesOtherNamesAndPages(String service) {
    Api api = cluster.api(service);
    for (String host : List.of("other.test", "localhost.other.test:" + api.port())) {
      api.with("Host", host)
          .with("Origin", "http://" + host)
          .get(ROUTES.get(service))
          .expectProblem(403, "The host \"" + host + "\" is unknown");
    }
    for (String origin : List.of("http://other.test", "null", "http://127.0.0.1:1")) {
      api.with("Origin", origin).get(ROUTES.get(service)).expectProblem(403, origin);
    }
  }

  @Test
  void aPostFromAnotherSiteChangesNothing() {
    cluster.api().with("Origin", "http://other.test").post("/games/forged", "").expect(403);
    cluster.api().get("/games/forged").expect(404);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gateway", "sessions"})
  void theHandshakeIsCheckedToo(String service) {
    Api api = cluster.api(service);
    String id = api.simulate("{\"pauseMillis\":0}");
    Watcher.assertRefused(api.with("Origin", "http://other.test"), id, 403);
    Watcher.assertRefused(api.with("Host", "other.test"), id, 403);
    new Watcher(api.with("Origin", api.url()), id).read().awaitAll();
  }
}
