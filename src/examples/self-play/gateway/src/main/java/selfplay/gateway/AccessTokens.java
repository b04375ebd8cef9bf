package selfplay.gateway;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusReactiveJwtDecoder;
import org.springframework.security.oauth2.jwt.ReactiveJwtDecoder;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import selfplay.common.Connections;
import selfplay.common.Problem;

/** Accepts as a bearer token only an unexpired access token that the issuer made for this API. */
final class AccessTokens implements ReactiveJwtDecoder {
  private static final Logger LOG = LoggerFactory.getLogger(AccessTokens.class);

  /** Claims that ID tokens lack: the scopes, and how Entra says that a client proved itself. */
  private static final List<String> ACCESS_CLAIMS = List.of("scope", "scp", "azpacr", "appidacr");

  private final NimbusReactiveJwtDecoder decoder;
  private final String clientId;

  AccessTokens(String issuer, String clientId, String audience, Duration timeout) {
    this.clientId = clientId;
    // The time-out is the connection's, as all requests share the first look-up of the keys.
    WebClient http = Connections.webClient(HttpClient.create().responseTimeout(timeout)).build();
    decoder = NimbusReactiveJwtDecoder.withIssuerLocation(issuer).webClient(http).build();
    JwtTimestampValidator unexpired = new JwtTimestampValidator();
    unexpired.setAllowEmptyExpiryClaim(false);
    decoder.setJwtValidator(
        new DelegatingOAuth2TokenValidator<>(
            unexpired, new JwtIssuerValidator(issuer), new JwtAudienceValidator(audience)));
  }

  @Override
  public Mono<Jwt> decode(String token) {
    return decoder
        .decode(token)
        .onErrorMap(failure -> !(failure instanceof BadJwtException), AccessTokens::outage)
        .filter(this::isAccessToken)
        .switchIfEmpty(
            Mono.error(
                () -> new BadJwtException("This looks like an ID token; send an access token")));
  }

  /**
   * An ID token has the same signature and, by default, the same audience. A token that names its
   * type is believed, but many name none. Then a nonce marks an ID token, and as that is optional,
   * a token for the client must also carry something that ID tokens lack.
   */
  private boolean isAccessToken(Jwt token) {
    if (hasType(token, "id")) {
      return false;
    }
    if (hasType(token, "(application/)?at\\+jwt|bearer|access")) {
      return true;
    }
    boolean grantsAccess =
        ACCESS_CLAIMS.stream().anyMatch(token::hasClaim) || "app".equals(token.getClaim("idtyp"));
    boolean isForClient = requireNonNull(token.getAudience()).contains(clientId);
    return !token.hasClaim("nonce") && (grantsAccess || !isForClient);
  }

  /** RFC 9068 puts the type in the header, Keycloak in "typ", and Cognito in "token_use". */
  private static boolean hasType(Jwt token, String pattern) {
    return Stream.of(
            token.getHeaders().get("typ"), token.getClaim("typ"), token.getClaim("token_use"))
        .anyMatch(type -> type instanceof String name && name.matches("(?i)" + pattern));
  }

  private static Problem outage(Throwable failure) {
    LOG.warn("The issuer's keys are unavailable", failure);
    return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The issuer is unavailable; try again");
  }
}
