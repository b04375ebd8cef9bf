package selfplay.gateway;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.reactive.EnableWebFluxSecurity;
import org.springframework.security.config.web.server.ServerHttpSecurity;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.registration.InMemoryReactiveClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ReactiveClientRegistrationRepository;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusReactiveJwtDecoder;
import org.springframework.security.oauth2.jwt.ReactiveJwtDecoder;
import org.springframework.security.web.server.SecurityWebFilterChain;
import org.springframework.security.web.server.ServerAuthenticationEntryPoint;
import org.springframework.security.web.server.authentication.RedirectServerAuthenticationEntryPoint;
import org.springframework.security.web.server.firewall.ServerExchangeRejectedHandler;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import selfplay.common.Problem;
import selfplay.common.ProblemWriter;

/** With an OpenID Connect issuer set, every request needs its token or a signed-in browser. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnExpression("!environment.getProperty('self-play.oidc.issuer', '').isBlank()")
@EnableWebFluxSecurity
class Login {
  private static final String REGISTRATION = "oidc";
  private static final ServerAuthenticationEntryPoint TO_ISSUER =
      new RedirectServerAuthenticationEntryPoint("/oauth2/authorization/" + REGISTRATION);

  private final String issuer;

  Login(@Value("${self-play.oidc.issuer}") String issuer) {
    this.issuer = issuer;
  }

  @Bean
  SecurityWebFilterChain everyRoute(ServerHttpSecurity http) {
    return http.authorizeExchange(routes -> routes.anyExchange().authenticated())
        .oauth2Login(login -> login.authenticationFailureHandler((it, cause) -> refuse(cause)))
        .oauth2ResourceServer(
            api -> api.jwt(jwt -> {}).authenticationEntryPoint((it, cause) -> refuse(cause)))
        .exceptionHandling(strangers -> strangers.authenticationEntryPoint(Login::askForLogin))
        .csrf(ServerHttpSecurity.CsrfSpec::disable) // Callers refuses other sites already.
        .logout(ServerHttpSecurity.LogoutSpec::disable)
        .build();
  }

  @Bean
  ReactiveClientRegistrationRepository client(
      @Value("${self-play.oidc.client-id}") String id,
      @Value("${self-play.oidc.client-secret}") String secret) {
    var client =
        ClientRegistrations.fromOidcIssuerLocation(issuer)
            .registrationId(REGISTRATION)
            .clientId(id)
            .clientSecret(secret)
            .scope("openid");
    if (secret.isEmpty()) {
      client.clientAuthenticationMethod(ClientAuthenticationMethod.NONE);
    }
    return new InMemoryReactiveClientRegistrationRepository(client.build());
  }

  /** The audience keeps out tokens that the same issuer made for other applications. */
  @Bean
  ReactiveJwtDecoder tokens(@Value("${self-play.oidc.audience}") String audience) {
    JwtTimestampValidator unexpired = new JwtTimestampValidator();
    unexpired.setAllowEmptyExpiryClaim(false);
    NimbusReactiveJwtDecoder decoder = NimbusReactiveJwtDecoder.withIssuerLocation(issuer).build();
    decoder.setJwtValidator(
        new DelegatingOAuth2TokenValidator<>(
            unexpired, new JwtIssuerValidator(issuer), new JwtAudienceValidator(audience)));
    return decoder;
  }

  @Bean
  ServerExchangeRejectedHandler oddRequests() {
    return (exchange, cause) -> Mono.error(Problem.badRequest(String.valueOf(cause.getMessage())));
  }

  private static Mono<Void> askForLogin(ServerWebExchange exchange, AuthenticationException cause) {
    return ProblemWriter.wantsPage(exchange.getRequest())
        ? TO_ISSUER.commence(exchange, cause)
        : unauthorized("Bearer", "Load the page to sign in, or send a bearer token");
  }

  private static Mono<Void> refuse(AuthenticationException cause) {
    return unauthorized(
        "Bearer error=\"invalid_token\"",
        "The login failed: "
            + (cause instanceof OAuth2AuthenticationException it
                ? it.getError()
                : cause.getMessage()));
  }

  private static Mono<Void> unauthorized(String challenge, String detail) {
    return Mono.error(
        new Problem(HttpStatus.UNAUTHORIZED, detail).with(HttpHeaders.WWW_AUTHENTICATE, challenge));
  }
}
