package selfplay.sessions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.socket.CloseStatus;
import org.springframework.web.reactive.socket.WebSocketMessage;
import org.springframework.web.reactive.socket.WebSocketSession;
import org.springframework.web.reactive.socket.server.WebSocketService;
import org.springframework.web.reactive.socket.server.support.HandshakeWebSocketService;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import selfplay.common.Ids;
import selfplay.common.Problem;
import tools.jackson.databind.json.JsonMapper;

/** The live feed's WebSocket. */
@RestController
class WatchController {
  private static final String END = "end";
  private static final Duration LAST_READ_WAIT = Duration.ofMinutes(2);

  private final WebSocketService handshake = new HandshakeWebSocketService();
  private final Sessions sessions;
  private final JsonMapper json;

  WatchController(Sessions sessions, JsonMapper json) {
    this.sessions = sessions;
    this.json = json;
  }

  @GetMapping("/ws/sessions")
  Mono<Void> watch(@RequestParam String sessionId, ServerWebExchange exchange) {
    return sessions.get(Ids.checked(sessionId)).flatMap(known -> upgrade(sessionId, exchange));
  }

  private Mono<Void> upgrade(String id, ServerWebExchange exchange) {
    if (!"websocket".equalsIgnoreCase(exchange.getRequest().getHeaders().getUpgrade())) {
      throw new Problem(HttpStatus.UPGRADE_REQUIRED, "This route is a WebSocket")
          .with(HttpHeaders.UPGRADE, "websocket")
          .with(HttpHeaders.CONNECTION, "upgrade");
    }
    return handshake.handleRequest(exchange, socket -> stream(id, socket));
  }

  /**
   * The gateway passes a close on at once, ahead of messages that it still holds. So a ping follows
   * the last snapshot, and the socket closes when the pong shows that the watcher has read it all.
   */
  private Mono<Void> stream(String id, WebSocketSession socket) {
    Flux<WebSocketMessage> messages =
        sessions
            .watch(id)
            .map(session -> socket.textMessage(json.writeValueAsString(Snapshot.of(session))))
            .concatWith(
                Mono.fromSupplier(() -> socket.pingMessage(it -> it.wrap(END.getBytes(UTF_8)))));
    Mono<Void> close = Mono.defer(() -> socket.close(CloseStatus.NORMAL));
    return Mono.firstWithSignal(
        socket.receive().filter(WatchController::isLastPong).flatMap(pong -> close).then(),
        socket.send(messages).then(Mono.delay(LAST_READ_WAIT)).then(close));
  }

  /** Clients may send pongs of their own, as heartbeats. */
  private static boolean isLastPong(WebSocketMessage message) {
    return message.getType() == WebSocketMessage.Type.PONG
        && message.getPayloadAsText().equals(END);
  }
}
