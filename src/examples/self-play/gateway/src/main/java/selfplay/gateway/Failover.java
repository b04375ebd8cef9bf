package selfplay.gateway;

import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR;
import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Iterator;
import org.springframework.cloud.client.discovery.DiscoveryClient;
import org.springframework.cloud.client.loadbalancer.LoadBalancerUriTools;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.ReactiveLoadBalancerClientFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Tries a service's other instances when one takes no connection, as the registry lists a dead one
 * for some seconds. Nothing was sent, so this is safe for a move too. The stock Retry filter would
 * hold a body of any size in memory, and could draw the dead instance again.
 */
@Component
class Failover implements GlobalFilter, Ordered {
  private final DiscoveryClient registry;

  Failover(DiscoveryClient registry) {
    this.registry = registry;
  }

  @Override
  public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
    Route route = exchange.getRequiredAttribute(GATEWAY_ROUTE_ATTR);
    URI picked = exchange.getRequiredAttribute(GATEWAY_REQUEST_URL_ATTR);
    Iterator<URI> others =
        registry.getInstances(route.getUri().getHost()).stream()
            .map(instance -> LoadBalancerUriTools.reconstructURI(instance, picked))
            .filter(other -> !other.equals(picked))
            .iterator();
    return tryInTurn(exchange, chain, others);
  }

  /** Runs once the load balancer has picked an instance. */
  @Override
  public int getOrder() {
    return ReactiveLoadBalancerClientFilter.LOAD_BALANCER_CLIENT_FILTER_ORDER + 5;
  }

  private static Mono<Void> tryInTurn(
      ServerWebExchange exchange, GatewayFilterChain chain, Iterator<URI> others) {
    return chain
        .filter(exchange)
        .onErrorResume(
            failure -> neverConnected(failure) && others.hasNext(),
            failure -> {
              ServerWebExchangeUtils.reset(exchange);
              exchange.getAttributes().put(GATEWAY_REQUEST_URL_ATTR, others.next());
              return tryInTurn(exchange, chain, others);
            });
  }

  private static boolean neverConnected(Throwable failure) {
    return failure instanceof ConnectException
        || failure instanceof NoRouteToHostException
        || failure instanceof UnknownHostException;
  }
}
