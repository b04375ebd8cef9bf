package selfplay.common;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.OutOfBounds;
import java.io.IOException;
import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** Answers every failed request with problem details (RFC 9457). */
@Order(-1)
public final class ProblemWriter implements ErrorWebExceptionHandler {
  private static final Logger LOG = LoggerFactory.getLogger(ProblemWriter.class);

  record Details(String type, String title, int status, String detail, String instance) {}

  @Override
  public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
    ServerHttpResponse response = exchange.getResponse();
    if (response.isCommitted()) {
      return Mono.error(failure);
    }
    ErrorResponse problem = explain(failure);
    HttpStatus status = HttpStatus.valueOf(problem.getStatusCode().value());
    String detail = problem.getBody().getDetail();
    Details details =
        new Details(
            "about:blank",
            status.getReasonPhrase(),
            status.value(),
            detail == null ? status.getReasonPhrase() : detail,
            exchange.getRequest().getPath().value());
    response.setStatusCode(status);
    response.getHeaders().putAll(problem.getHeaders());
    response.getHeaders().setContentType(MediaType.APPLICATION_PROBLEM_JSON);
    byte[] json = JsonMapper.shared().writeValueAsBytes(details);
    return response.writeWith(Mono.just(response.bufferFactory().wrap(json)));
  }

  private static ErrorResponse explain(Throwable failure) {
    if (failure instanceof ErrorResponse problem) {
      return problem;
    }
    if (failure instanceof IllegalMove) {
      return new Problem(
          failure instanceof OutOfBounds ? HttpStatus.BAD_REQUEST : HttpStatus.CONFLICT,
          String.valueOf(failure.getMessage()));
    }
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException || cause instanceof IOException) {
        String what = cause instanceof SQLException ? "The database" : "A service";
        LOG.warn("{} is unavailable: {}", what, cause.toString());
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, what + " is unavailable; try again");
      }
    }
    LOG.error("A request failed", failure);
    return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "The service failed; its log says why");
  }
}
