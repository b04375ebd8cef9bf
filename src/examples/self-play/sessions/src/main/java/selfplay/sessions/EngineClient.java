package selfplay.sessions;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.cloud.client.loadbalancer.reactive.LoadBalancedExchangeFilterFunction;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;
import selfplay.common.Connections;
import selfplay.common.GameView;
import selfplay.common.Move;
import selfplay.common.Setup;

/**
 * Calls an engine that the registry names, with a time-out, retries and a breaker. Retrying is
 * safe: the engine refuses a repeated game or move with 409, and then the game is fetched instead.
 */
@Component
class EngineClient {
  private static final Logger LOG = LoggerFactory.getLogger(EngineClient.class);

  private final WebClient http;
  private final Duration timeout;
  private final Duration outageLimit;
  private final CircuitBreaker breaker =
      CircuitBreaker.of(
          "engine",
          CircuitBreakerConfig.custom()
              .slidingWindowSize(10)
              .minimumNumberOfCalls(5)
              .failureRateThreshold(80) // One dead engine of two fails half of the calls.
              .waitDurationInOpenState(Duration.ofSeconds(2))
              .permittedNumberOfCallsInHalfOpenState(4)
              .recordException(EngineClient::isOutage)
              .build());

  EngineClient(
      LoadBalancedExchangeFilterFunction loadBalancer,
      @Value("${self-play.engine-timeout}") Duration timeout,
      @Value("${self-play.outage-limit}") Duration outageLimit) {
    this.http = Connections.webClient().baseUrl("http://engine/games").filter(loadBalancer).build();
    this.timeout = timeout;
    this.outageLimit = outageLimit;
    breaker
        .getEventPublisher()
        .onError(event -> LOG.warn("The engine failed: {}", event.getThrowable().toString()))
        .onStateTransition(event -> LOG.warn("Engine breaker: {}", event.getStateTransition()));
  }

  /** Makes the game, or fetches it if it exists. */
  Mono<GameView> open(String id, Setup setup) {
    return orCurrent(id, call(http.post().uri("/{id}", id).bodyValue(setup)));
  }

  /** The game after the move, or as it stands if the move is refused. */
  Mono<GameView> play(String id, Move move) {
    return orCurrent(id, call(http.post().uri("/{id}/move", id).bodyValue(move)));
  }

  private Mono<GameView> orCurrent(String id, Mono<GameView> change) {
    return change
        .onErrorResume(
            WebClientResponseException.Conflict.class, refused -> call(http.get().uri("/{id}", id)))
        .onErrorMap(WebClientResponseException.class, EngineClient::refusal);
  }

  private Mono<GameView> call(WebClient.RequestHeadersSpec<?> request) {
    return Mono.defer(() -> request.retrieve().bodyToMono(GameView.class).single())
        .timeout(timeout)
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .retryWhen(
            Retry.backoff(Long.MAX_VALUE, Duration.ofMillis(100))
                .maxBackoff(Duration.ofSeconds(2))
                .filter(EngineClient::isOutage))
        .timeout(outageLimit, Mono.error(this::lastingOutage));
  }

  /** A 4xx comes from a healthy engine, and would come again. */
  private static boolean isOutage(Throwable failure) {
    return !(failure instanceof WebClientResponseException answer
        && answer.getStatusCode().is4xxClientError());
  }

  private static IllegalStateException refusal(WebClientResponseException answer) {
    return new IllegalStateException(
        "The engine refused to go on with this game (" + answer.getStatusText() + ")", answer);
  }

  private TimeoutException lastingOutage() {
    return new TimeoutException(
        "The engine was unavailable for "
            + outageLimit.toSeconds()
            + " s, so the game was given up");
  }
}
