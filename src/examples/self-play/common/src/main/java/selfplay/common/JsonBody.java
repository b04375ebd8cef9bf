package selfplay.common;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.ByteBufferBackedInputStream;

/** Binds a request's body strictly. Its errors name the field and the value, not Java classes. */
public final class JsonBody {
  private static final int MAX_BYTES = 1024;
  private static final Duration MAX_WAIT = Duration.ofSeconds(20);
  private static final Validator VALIDATOR =
      Validation.buildDefaultValidatorFactory().getValidator();
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .changeDefaultNullHandling(usual -> JsonSetter.Value.forValueNulls(Nulls.FAIL))
          .build();

  private JsonBody() {}

  /** Reads an object whose fields are ints and enums. No body is an empty object. */
  public static <T> Mono<T> read(ServerHttpRequest request, Class<T> type) {
    return request
        .getBody()
        .collect(() -> ByteBuffer.allocate(MAX_BYTES + 1), JsonBody::keepWhatFits)
        .timeout(MAX_WAIT, Mono.error(JsonBody::tooSlow))
        .map(bytes -> bind(parse(bytes), type));
  }

  private static JsonNode parse(ByteBuffer bytes) {
    if (bytes.position() > MAX_BYTES) {
      throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "The body is over " + MAX_BYTES + " bytes");
    }
    try {
      JsonNode json = JSON.readTree(new ByteBufferBackedInputStream(bytes.flip()));
      return json.isMissingNode() ? JSON.createObjectNode() : json;
    } catch (JacksonException malformed) {
      throw Problem.badRequest("The body is not valid JSON: " + malformed.getOriginalMessage());
    }
  }

  private static <T> T bind(JsonNode json, Class<T> type) {
    if (!json.isObject()) {
      throw Problem.badRequest("The body must be a JSON object, not " + json);
    }
    try {
      T body = JSON.treeToValue(json, type);
      for (ConstraintViolation<T> broken : VALIDATOR.validate(body)) {
        throw wrong(json, broken.getPropertyPath().toString(), broken.getMessage());
      }
      return body;
    } catch (UnrecognizedPropertyException unknown) {
      throw Problem.badRequest(
          "Unknown field \"%s\"; the fields are %s"
              .formatted(unknown.getPropertyName(), unknown.getKnownPropertyIds()));
    } catch (JacksonException misfit) {
      Class<?> wanted = misfit instanceof MismatchedInputException it ? it.getTargetType() : null;
      throw wrong(
          json,
          misfit.getPath().get(0).getPropertyName(),
          wanted != null && wanted.isEnum()
              ? "one of " + Arrays.toString(wanted.getEnumConstants())
              : "a 32-bit whole number");
    }
  }

  private static Problem wrong(JsonNode json, String field, String expected) {
    return Problem.badRequest(
        json.has(field)
            ? "\"" + field + "\" must be " + expected + ", not " + json.get(field)
            : "\"" + field + "\" is missing");
  }

  /** Drops the rest: hanging up would keep the refusal from a client that is still sending. */
  private static void keepWhatFits(ByteBuffer kept, DataBuffer chunk) {
    byte[] bytes = new byte[Math.min(kept.remaining(), chunk.readableByteCount())];
    chunk.read(bytes);
    kept.put(bytes);
    DataBufferUtils.release(chunk);
  }

  private static Problem tooSlow() {
    return new Problem(
        HttpStatus.REQUEST_TIMEOUT, "The body did not arrive in " + MAX_WAIT.toSeconds() + " s");
  }
}
