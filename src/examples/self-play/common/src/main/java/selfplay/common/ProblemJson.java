package selfplay.common;

import org.springframework.http.HttpStatus;
import tools.jackson.databind.json.JsonMapper;

/** Problem details (RFC 9457). */
public record ProblemJson(String type, String title, int status, String detail, String instance) {
  public static byte[] write(HttpStatus status, String detail, String path) {
    return JsonMapper.shared()
        .writeValueAsBytes(
            new ProblemJson("about:blank", status.getReasonPhrase(), status.value(), detail, path));
  }
}
