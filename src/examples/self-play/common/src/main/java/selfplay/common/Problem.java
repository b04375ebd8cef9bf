package selfplay.common;

import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A refused request, with the cause in words for the client. */
public final class Problem extends ResponseStatusException {
  private static final long serialVersionUID = 1L;

  public Problem(HttpStatus status, String detail) {
    super(status, detail);
  }

  public static Problem badRequest(String detail) {
    return new Problem(HttpStatus.BAD_REQUEST, detail);
  }
}
