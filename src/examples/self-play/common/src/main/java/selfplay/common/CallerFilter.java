package selfplay.common;

import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Asks {@link Callers} about every request, a WebSocket's handshake included, before all else. */
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class CallerFilter implements WebFilter {
  private final Callers callers;

  CallerFilter(Callers callers) {
    this.callers = callers;
  }

  @Override
  public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
    HttpHeaders headers = exchange.getRequest().getHeaders();
    return callers
        .objection(headers.getFirst(HttpHeaders.HOST), headers.getOrigin())
        .map(cause -> Mono.<Void>error(new Problem(HttpStatus.FORBIDDEN, cause)))
        .orElseGet(() -> chain.filter(exchange));
  }
}
