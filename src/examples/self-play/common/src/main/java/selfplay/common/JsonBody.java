package selfplay.common;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A request's JSON object, read strictly. Data binding would take 1.5 or "1" for 1, and its errors
 * name Java classes; these name the field and the value.
 */
public final class JsonBody {
  private static final int MAX_BYTES = 1024;
  private static final Duration MAX_WAIT = Duration.ofSeconds(20);
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(
              StreamReadFeature.STRICT_DUPLICATE_DETECTION,
              StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION)
          .build();

  private final JsonNode object;

  private JsonBody(String text, List<String> fields) {
    try {
      object = JSON.readTree(text.isBlank() ? "{}" : text);
    } catch (JacksonException malformed) {
      throw Problem.badRequest("The body is not valid JSON: " + malformed.getOriginalMessage());
    }
    if (!object.isObject()) {
      throw Problem.badRequest("The body must be a JSON object, not " + object);
    }
    for (String name : object.propertyNames()) {
      if (!fields.contains(name)) {
        throw Problem.badRequest("Unknown field \"" + name + "\"; the fields are " + fields);
      }
    }
  }

  /** Reads an object with no other fields than those given. No body is an empty object. */
  public static Mono<JsonBody> read(ServerHttpRequest request, String... fields) {
    return request
        .getBody()
        .collect(() -> ByteBuffer.allocate(MAX_BYTES + 1), JsonBody::keepWhatFits)
        .timeout(MAX_WAIT, Mono.error(JsonBody::tooSlow))
        .map(bytes -> new JsonBody(text(bytes), List.of(fields)));
  }

  /** A required whole number. */
  public int integer(String name) {
    JsonNode value = required(name);
    if (!value.isInt()) {
      throw wrong(name, "a 32-bit whole number");
    }
    return value.intValue();
  }

  /** An optional whole number within limits. */
  public int integer(String name, int min, int max, int fallback) {
    int value = object.has(name) ? integer(name) : fallback;
    if (value < min || value > max) {
      throw wrong(name, "from " + min + " to " + max);
    }
    return value;
  }

  /** A required name of a constant. */
  public <E extends Enum<E>> E choice(String name, Class<E> type) {
    JsonNode value = required(name);
    for (E constant : type.getEnumConstants()) {
      if (value.isString() && value.stringValue().equals(constant.name())) {
        return constant;
      }
    }
    throw wrong(name, "one of " + Arrays.toString(type.getEnumConstants()));
  }

  /** An optional name of a constant. */
  public <E extends Enum<E>> E choice(String name, E fallback) {
    return object.has(name) ? choice(name, fallback.getDeclaringClass()) : fallback;
  }

  private JsonNode required(String name) {
    if (!object.has(name)) {
      throw Problem.badRequest("\"" + name + "\" is missing");
    }
    return object.get(name);
  }

  private Problem wrong(String name, String expected) {
    return Problem.badRequest("\"" + name + "\" must be " + expected + ", not " + object.get(name));
  }

  /**
   * The rest is read and dropped: hanging up would keep the refusal from a client still sending.
   */
  private static void keepWhatFits(ByteBuffer kept, DataBuffer chunk) {
    byte[] bytes = new byte[Math.min(kept.remaining(), chunk.readableByteCount())];
    chunk.read(bytes);
    kept.put(bytes);
    DataBufferUtils.release(chunk);
  }

  private static String text(ByteBuffer bytes) {
    if (bytes.position() > MAX_BYTES) {
      throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "The body is over " + MAX_BYTES + " bytes");
    }
    return StandardCharsets.UTF_8.decode(bytes.flip()).toString();
  }

  private static Problem tooSlow() {
    return new Problem(
        HttpStatus.REQUEST_TIMEOUT, "The body did not arrive in " + MAX_WAIT.toSeconds() + " s");
  }
}
