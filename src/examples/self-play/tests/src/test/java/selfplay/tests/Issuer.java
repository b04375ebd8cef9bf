package selfplay.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** An OpenID Connect issuer on loopback, with a login form, and endpoints that can fail. */
final class Issuer implements AutoCloseable {
  enum Fault {
    ERROR_PAGE,
    NONSENSE,
    HANG_UP,
    SILENCE
  }

  private final KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
  private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
  private final String authorization;
  private final Map<String, Fault> faults = new ConcurrentHashMap<>();

  /** The client's secret is empty if it has none. */
  Issuer(String secret) throws IOException, GeneralSecurityException {
    byte[] basic = ("self-play:" + secret).getBytes(UTF_8);
    authorization = secret.isEmpty() ? null : "Basic " + Base64.getEncoder().encodeToString(basic);
    serve("/.well-known/openid-configuration", this::describe);
    serve("/keys", this::showKey);
    serve("/authorize", Issuer::showForm);
    serve("/decide", Issuer::decide);
    serve("/user", exchange -> answer(exchange, 200, Map.of("sub", "a")));
    serve("/token", this::redeem);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void spoil(String path, Fault fault) {
    faults.put(path, fault);
  }

  void mend() {
    faults.clear();
  }

  String accessToken() {
    return token("at+jwt", Map.of());
  }

  /** A valid token, but for the claims given. */
  String token(String type, Map<String, Object> changes) {
    long now = Instant.now().getEpochSecond();
    Map<String, Object> claims =
        new HashMap<>(
            Map.of("iss", url(), "sub", "a", "aud", "self-play", "iat", now, "exp", now + 3600));
    claims.putAll(changes);
    String signed = base64(Map.of("alg", "RS256", "typ", type)) + "." + base64(claims);
    try {
      Signature signature = Signature.getInstance("SHA256withRSA");
      signature.initSign(keys.getPrivate());
      signature.update(signed.getBytes(UTF_8));
      return signed + "." + base64(signature.sign());
    } catch (GeneralSecurityException failure) {
      throw new IllegalStateException(failure);
    }
  }

  private void serve(String path, HttpHandler handler) {
    server.createContext(
        path,
        exchange -> {
          Fault fault = faults.get(path);
          if (fault == null) {
            handler.handle(exchange);
          } else if (fault == Fault.HANG_UP) {
            exchange.close();
          } else if (fault != Fault.SILENCE) {
            send(exchange, fault == Fault.ERROR_PAGE ? 500 : 200, "text/html", "<p>Oops");
          }
        });
  }

  private void describe(HttpExchange exchange) throws IOException {
    answer(
        exchange,
        200,
        Map.of(
            "issuer", url(),
            "jwks_uri", url() + "/keys",
            "authorization_endpoint", url() + "/authorize",
            "token_endpoint", url() + "/token",
            "userinfo_endpoint", url() + "/user",
            "subject_types_supported", List.of("public")));
  }

  private void showKey(HttpExchange exchange) throws IOException {
    RSAPublicKey key = (RSAPublicKey) keys.getPublic();
    String modulus = base64(key.getModulus().toByteArray());
    String exponent = base64(key.getPublicExponent().toByteArray());
    answer(
        exchange, 200, Map.of("keys", List.of(Map.of("kty", "RSA", "n", modulus, "e", exponent))));
  }

  private static void showForm(HttpExchange exchange) throws IOException {
    String form =
        """
        <form id="login" method="post" action="/decide?%s">
          <input name="user" value="a">
          <button name="choice" value="accept">Sign in</button>
          <button name="choice" value="cancel">Cancel</button>
        </form>
        """;
    send(exchange, 200, "text/html", form.formatted(exchange.getRequestURI().getRawQuery()));
  }

  /** The code is the nonce, which saves remembering it. */
  private static void decide(HttpExchange exchange) throws IOException {
    Map<String, String> query = form(exchange.getRequestURI().getRawQuery());
    boolean isCancelled = form(exchange).get("choice").equals("cancel");
    String outcome = isCancelled ? "error=access_denied" : "code=" + query.get("nonce");
    String state = URLEncoder.encode(query.get("state"), UTF_8);
    exchange
        .getResponseHeaders()
        .set("Location", query.get("redirect_uri") + "?" + outcome + "&state=" + state);
    answer(exchange, 302, Map.of());
  }

  private void redeem(HttpExchange exchange) throws IOException {
    if (!Objects.equals(authorization, exchange.getRequestHeaders().getFirst("Authorization"))) {
      answer(exchange, 401, Map.of("error", "invalid_client"));
      return;
    }
    String code = form(exchange).get("code");
    String token = token("JWT", Map.of("nonce", code));
    answer(exchange, 200, Map.of("token_type", "Bearer", "access_token", "a", "id_token", token));
  }

  private static Map<String, String> form(HttpExchange exchange) throws IOException {
    return form(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
  }

  private static Map<String, String> form(String text) {
    return Stream.of(text.split("&"))
        .map(pair -> pair.split("=", 2))
        .collect(toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
  }

  private static void answer(HttpExchange exchange, int status, Object body) throws IOException {
    send(exchange, status, "application/json", JsonMapper.shared().writeValueAsString(body));
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
  }

  private static String base64(Map<String, Object> json) {
    return base64(JsonMapper.shared().writeValueAsBytes(json));
  }

  private static String base64(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
