package selfplay.gateway;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.authentication.ReactiveAuthenticationManager;
import org.springframework.security.config.annotation.web.reactive.EnableWebFluxSecurity;
import org.springframework.security.config.web.server.ServerHttpSecurity;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.client.endpoint.WebClientReactiveAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeReactiveAuthenticationManager;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcReactiveOAuth2UserService;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.registration.InMemoryReactiveClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ReactiveClientRegistrationRepository;
import org.springframework.security.oauth2.client.userinfo.DefaultReactiveOAuth2UserService;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.jwt.ReactiveJwtDecoder;
import org.springframework.security.web.server.SecurityWebFilterChain;
import org.springframework.security.web.server.firewall.ServerExchangeRejectedHandler;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import selfplay.common.Connections;
import selfplay.common.Problem;
import selfplay.common.ProblemWriter;

/** With an OpenID Connect issuer set, every request needs its token or a signed-in browser. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnExpression("!environment.getProperty('self-play.oidc.issuer', '').isBlank()")
@EnableWebFluxSecurity
class Login {
  private final String issuer;
  private final String clientId;
  private final Duration timeout;

  Login(
      @Value("${self-play.oidc.issuer}") String issuer,
      @Value("${self-play.oidc.client-id}") String clientId,
      @Value("${self-play.oidc.timeout}") Duration timeout) {
    this.issuer = issuer;
    this.clientId = clientId;
    this.timeout = timeout;
  }

  @Bean
  SecurityWebFilterChain everyRoute(ServerHttpSecurity http) {
    return http.authorizeExchange(routes -> routes.anyExchange().authenticated())
        .oauth2Login(
            login ->
                login
                    .authenticationManager(signIn())
                    .authenticationSuccessHandler((it, user) -> SignInPages.done(it.getExchange()))
                    .authenticationFailureHandler(
                        (it, cause) -> SignInPages.failed(it.getExchange(), cause)))
        .oauth2ResourceServer(
            api -> api.jwt(jwt -> {}).authenticationEntryPoint((it, cause) -> refuseToken(cause)))
        .exceptionHandling(strangers -> strangers.authenticationEntryPoint(Login::askForLogin))
        .requestCache(ServerHttpSecurity.RequestCacheSpec::disable) // Each tab keeps its address.
        .csrf(ServerHttpSecurity.CsrfSpec::disable) // Callers refuses other sites already.
        .logout(ServerHttpSecurity.LogoutSpec::disable)
        .build();
  }

  @Bean
  ReactiveClientRegistrationRepository client(
      @Value("${self-play.oidc.client-secret}") String secret) {
    var client =
        ClientRegistrations.fromOidcIssuerLocation(issuer)
            .registrationId("oidc")
            .clientId(clientId)
            .clientSecret(secret)
            .scope("openid");
    if (secret.isEmpty()) {
      client.clientAuthenticationMethod(ClientAuthenticationMethod.NONE);
    }
    return new InMemoryReactiveClientRegistrationRepository(client.build());
  }

  @Bean
  ReactiveJwtDecoder tokens(@Value("${self-play.oidc.audience}") String audience) {
    return new AccessTokens(issuer, clientId, audience, timeout);
  }

  @Bean
  ServerExchangeRejectedHandler oddRequests() {
    return (exchange, cause) -> Mono.error(Problem.badRequest(String.valueOf(cause.getMessage())));
  }

  /** Spring's own, which has no time-out, and lets an outage pass the failure handler by. */
  private ReactiveAuthenticationManager signIn() {
    WebClient http = Connections.webClient().build();
    var tokens = new WebClientReactiveAuthorizationCodeTokenResponseClient();
    tokens.setWebClient(http);
    var userInfo = new DefaultReactiveOAuth2UserService();
    userInfo.setWebClient(http);
    var users = new OidcReactiveOAuth2UserService();
    users.setOauth2UserService(userInfo);
    var standard = new OidcAuthorizationCodeReactiveAuthenticationManager(tokens, users);
    return code ->
        standard
            .authenticate(code)
            .timeout(timeout)
            .onErrorMap(
                failure -> !(failure instanceof AuthenticationException),
                failure -> new AuthenticationServiceException(failure.toString(), failure));
  }

  private static Mono<Void> askForLogin(ServerWebExchange exchange, AuthenticationException cause) {
    return ProblemWriter.wantsPage(exchange.getRequest())
        ? SignInPages.begin(exchange)
        : unauthorized("Bearer", "Load the page to sign in, or send a bearer token");
  }

  private static Mono<Void> refuseToken(AuthenticationException cause) {
    return unauthorized(
        "Bearer error=\"invalid_token\"", "The login failed: " + cause.getMessage());
  }

  private static Mono<Void> unauthorized(String challenge, String detail) {
    return Mono.error(
        new Problem(HttpStatus.UNAUTHORIZED, detail).with(HttpHeaders.WWW_AUTHENTICATE, challenge));
  }
}
