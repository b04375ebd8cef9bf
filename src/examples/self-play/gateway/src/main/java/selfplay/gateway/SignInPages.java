package selfplay.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * What a browser gets before and after the issuer's form. These are pages rather than redirects,
 * because a game's id is in the address's fragment, which no server sees and a form drops. So the
 * tab keeps the address, which also lets each of several tabs return to its own.
 */
final class SignInPages {
  private static final Logger LOG = LoggerFactory.getLogger(SignInPages.class);
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en" style="color-scheme: light dark; font: 1rem system-ui, sans-serif; text-align: center">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Self-play &middot; Grid Games</title>
      <link rel="icon" href="data:,">
      <h1 style="margin-top: 30vh">%s</h1>
      %s
      </html>
      """;

  private SignInPages() {}

  static Mono<Void> begin(ServerWebExchange exchange) {
    return write(
        exchange,
        HttpStatus.UNAUTHORIZED,
        "Signing in",
        """
        <p><a href="/oauth2/authorization/oidc">Go on</a></p>
        <script>
          sessionStorage.address = location.href;
          location.replace(document.links[0].href);
        </script>
        """);
  }

  static Mono<Void> done(ServerWebExchange exchange) {
    return write(
        exchange,
        HttpStatus.OK,
        "Signed in",
        """
        <p><a href="/">Go on</a></p>
        <script>location.replace(sessionStorage.address ?? "/")</script>
        """);
  }

  static Mono<Void> failed(ServerWebExchange exchange, AuthenticationException cause) {
    LOG.warn("A sign-in failed: {}", cause.getMessage());
    return write(
        exchange,
        HttpStatus.UNAUTHORIZED,
        "The sign-in did not finish",
        """
        <p>%s</p>
        <p><a href="/">Try again</a></p>
        <script>document.links[0].href = sessionStorage.address ?? "/"</script>
        """
            .formatted(explain(cause)));
  }

  /** In fixed words, since anyone can put an error's text into the address. */
  private static String explain(AuthenticationException cause) {
    String code =
        cause instanceof OAuth2AuthenticationException it ? it.getError().getErrorCode() : "";
    return switch (code) {
      case "access_denied" -> "It was cancelled or refused.";
      case "authorization_request_not_found" ->
          "It expired, or another tab began a newer one, or this browser blocks cookies.";
      default -> "The sign-in service failed, or did not answer.";
    };
  }

  private static Mono<Void> write(
      ServerWebExchange exchange, HttpStatus status, String heading, String body) {
    ServerHttpResponse response = exchange.getResponse();
    response.setStatusCode(status);
    response.getHeaders().setContentType(MediaType.TEXT_HTML);
    if (status == HttpStatus.UNAUTHORIZED) {
      response.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    }
    byte[] html = PAGE.formatted(heading, body).getBytes(UTF_8);
    return response.writeWith(Mono.just(response.bufferFactory().wrap(html)));
  }
}
