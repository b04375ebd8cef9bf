package selfplay.common;

import java.time.Duration;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.netty.http.client.HttpClient;

/** HTTP clients that find a host at a new address. {@link Service} sets up the rest of that. */
public final class Connections {
  /** Docker's DNS answers last 600 s, though a container may return at another address. */
  static final int ADDRESS_SECONDS = 2;

  private Connections() {}

  /** Netty has a DNS cache of its own, which can only be limited client by client. */
  public static HttpClient withFreshAddresses(HttpClient client) {
    return client.resolver(dns -> dns.cacheMaxTimeToLive(Duration.ofSeconds(ADDRESS_SECONDS)));
  }

  public static WebClient.Builder webClient() {
    return webClient(HttpClient.create());
  }

  public static WebClient.Builder webClient(HttpClient client) {
    return WebClient.builder()
        .clientConnector(new ReactorClientHttpConnector(withFreshAddresses(client)));
  }
}
