package selfplay.common;

import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A refused request, with the cause in words for the client. */
public final class Problem extends ResponseStatusException {
  private static final long serialVersionUID = 1L;

  private final HttpHeaders headers = new HttpHeaders();

  public Problem(HttpStatus status, String detail) {
    super(status, detail);
  }

  public static Problem badRequest(String detail) {
    return new Problem(HttpStatus.BAD_REQUEST, detail);
  }

  /** Adds a header to the answer. */
  public Problem with(String header, String value) {
    headers.add(header, value);
    return this;
  }

  @Override
  public HttpHeaders getHeaders() {
    return headers;
  }
}
