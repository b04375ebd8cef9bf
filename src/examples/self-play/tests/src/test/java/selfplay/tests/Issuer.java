package selfplay.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.sun.net.httpserver.HttpExchange;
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
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** An OpenID Connect issuer on loopback, which signs a browser in without asking. */
final class Issuer implements AutoCloseable {
  private final KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
  private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
  private final String authorization;
  private volatile boolean isDenying;

  /** The client's secret is empty if it has none. */
  Issuer(String secret) throws IOException, GeneralSecurityException {
    byte[] basic = ("self-play:" + secret).getBytes(UTF_8);
    authorization = secret.isEmpty() ? null : "Basic " + Base64.getEncoder().encodeToString(basic);
    server.createContext("/.well-known/openid-configuration", this::describe);
    server.createContext("/keys", this::showKey);
    server.createContext("/authorize", this::signIn);
    server.createContext("/token", this::redeem);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void deny(boolean isDenying) {
    this.isDenying = isDenying;
  }

  /** A valid token, but for the claims given. */
  String token(String type, Map<String, Object> changes) {
    long now = Instant.now().getEpochSecond();
    Map<String, Object> claims =
        new HashMap<>(
            Map.of("iss", url(), "sub", "a", "aud", "self-play", "iat", now, "exp", now + 3600));
    claims.putAll(changes);
    String signed = base64(json(Map.of("alg", "RS256", "typ", type))) + "." + base64(json(claims));
    try {
      Signature signature = Signature.getInstance("SHA256withRSA");
      signature.initSign(keys.getPrivate());
      signature.update(signed.getBytes(UTF_8));
      return signed + "." + base64(signature.sign());
    } catch (GeneralSecurityException failure) {
      throw new IllegalStateException(failure);
    }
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
            "subject_types_supported", List.of("public")));
  }

  private void showKey(HttpExchange exchange) throws IOException {
    RSAPublicKey key = (RSAPublicKey) keys.getPublic();
    String modulus = base64(key.getModulus().toByteArray());
    String exponent = base64(key.getPublicExponent().toByteArray());
    answer(
        exchange, 200, Map.of("keys", List.of(Map.of("kty", "RSA", "n", modulus, "e", exponent))));
  }

  /** The code is the nonce, which saves remembering it. */
  private void signIn(HttpExchange exchange) throws IOException {
    Map<String, String> query = form(exchange.getRequestURI().getRawQuery());
    String outcome = isDenying ? "error=access_denied" : "code=" + query.get("nonce");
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
    String code = form(new String(exchange.getRequestBody().readAllBytes(), UTF_8)).get("code");
    String token = token("JWT", Map.of("nonce", code));
    answer(exchange, 200, Map.of("token_type", "Bearer", "access_token", "a", "id_token", token));
  }

  private static Map<String, String> form(String text) {
    return Stream.of(text.split("&"))
        .map(pair -> pair.split("=", 2))
        .collect(toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
  }

  private static void answer(HttpExchange exchange, int status, Object body) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(json(body));
    }
  }

  private static byte[] json(Object value) {
    return JsonMapper.shared().writeValueAsBytes(value);
  }

  private static String base64(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
