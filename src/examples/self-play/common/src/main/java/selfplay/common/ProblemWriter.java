package selfplay.common;

import static java.util.Objects.requireNonNullElse;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.OutOfBounds;
import java.io.IOException;
import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Answers a failed request with problem details, or a browser in an outage with a page. */
@Order(-1)
public final class ProblemWriter implements ErrorWebExceptionHandler {
  private static final Logger LOG = LoggerFactory.getLogger(ProblemWriter.class);
  private static final Resource RETRYING_PAGE = new ClassPathResource("unavailable.html");

  @Override
  public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
    ServerHttpResponse response = exchange.getResponse();
    if (response.isCommitted()) {
      return Mono.error(failure);
    }
    ErrorResponse problem = explain(failure);
    HttpStatus status = HttpStatus.valueOf(problem.getStatusCode().value());
    response.setStatusCode(status);
    response.getHeaders().putAll(problem.getHeaders());
    boolean isOutage =
        status == HttpStatus.SERVICE_UNAVAILABLE || status == HttpStatus.GATEWAY_TIMEOUT;
    if (isOutage && wantsPage(exchange.getRequest())) {
      response.getHeaders().setContentType(MediaType.TEXT_HTML);
      return response.writeWith(
          DataBufferUtils.read(RETRYING_PAGE, response.bufferFactory(), 1024));
    }
    String detail = requireNonNullElse(problem.getBody().getDetail(), status.getReasonPhrase());
    byte[] json = ProblemJson.write(status, detail, exchange.getRequest().getPath().value());
    response.getHeaders().setContentType(MediaType.APPLICATION_PROBLEM_JSON);
    return response.writeWith(Mono.just(response.bufferFactory().wrap(json)));
  }

  /** Whether a browser is loading a page. Java's URLConnection asks for HTML too, but not XHTML. */
  public static boolean wantsPage(ServerHttpRequest request) {
    String accept = request.getHeaders().getFirst(HttpHeaders.ACCEPT);
    return accept != null && accept.contains(MediaType.APPLICATION_XHTML_XML_VALUE);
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
