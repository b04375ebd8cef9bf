package selfplay.gateway;

import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR;

import java.net.URI;
import java.time.Duration;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.ReactiveLoadBalancerClientFilter;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import selfplay.common.Connections;

/**
 * Lets a service refuse a WebSocket. The gateway says 101 before it calls the service, so a client
 * would never see the 404 for an unknown session. This asks first by plain GET: 426 means that a
 * socket is welcome, and otherwise the request goes on as plain HTTP, to fetch its error.
 */
@Component
class HandshakeCheck implements GlobalFilter, Ordered {
  private final WebClient http = Connections.webClient().build();

  @Override
  public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
    if (!"websocket".equalsIgnoreCase(exchange.getRequest().getHeaders().getUpgrade())) {
      return chain.filter(exchange).doOnSuccess(done -> restoreUpgrade(exchange.getResponse()));
    }
    URI service = exchange.getRequiredAttribute(GATEWAY_REQUEST_URL_ATTR);
    return http.get()
        .uri(service)
        .exchangeToMono(answer -> Mono.just(answer.statusCode() == HttpStatus.UPGRADE_REQUIRED))
        .timeout(Duration.ofSeconds(30), Mono.just(false))
        .flatMap(welcome -> chain.filter(welcome ? exchange : withoutUpgrade(exchange)));
  }

  /** Runs once the load balancer has picked an instance. */
  @Override
  public int getOrder() {
    return ReactiveLoadBalancerClientFilter.LOAD_BALANCER_CLIENT_FILTER_ORDER + 10;
  }

  /** A 426 must name the protocol, in headers that a proxy does not pass on. */
  private static void restoreUpgrade(ServerHttpResponse response) {
    if (response.getStatusCode() == HttpStatus.UPGRADE_REQUIRED) {
      response.getHeaders().setUpgrade("websocket");
      response.getHeaders().setConnection("upgrade");
    }
  }

  private static ServerWebExchange withoutUpgrade(ServerWebExchange exchange) {
    return exchange
        .mutate()
        .request(request -> request.headers(headers -> headers.remove(HttpHeaders.UPGRADE)))
        .build();
  }
}
