package selfplay.sessions;

import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import selfplay.common.Ids;
import selfplay.common.JsonBody;
import selfplay.common.Workers;

/** The session service's HTTP routes. */
@RestController
class SessionController {
  record NoFields() {}

  /** One thread, so that watchers cannot crowd the bots out. */
  private final Workers judge = new Workers("judge", 1);

  private final Sessions sessions;
  private final Simulations simulations;

  SessionController(Sessions sessions, Simulations simulations) {
    this.sessions = sessions;
    this.simulations = simulations;
  }

  @PostMapping("/sessions")
  @ResponseStatus(HttpStatus.CREATED)
  Mono<Snapshot> create(ServerHttpRequest request) {
    return JsonBody.read(request, Settings.Body.class)
        .map(Settings.Body::settings)
        .flatMap(sessions::create)
        .map(Snapshot::of);
  }

  @PostMapping("/sessions/{sessionId}/simulate")
  @ResponseStatus(HttpStatus.ACCEPTED)
  Mono<Snapshot> simulate(ServerHttpRequest request) {
    return command(request, simulations::start);
  }

  @PostMapping("/sessions/{sessionId}/stop")
  Mono<Snapshot> stop(ServerHttpRequest request) {
    return command(request, sessions::stop);
  }

  @GetMapping("/bots")
  Bot[] bots() {
    return Bot.values();
  }

  @GetMapping("/sessions/{sessionId}")
  Mono<Snapshot> get(ServerHttpRequest request) {
    return sessions.get(Ids.inPath(request)).map(Snapshot::of);
  }

  @GetMapping("/sessions/{sessionId}/evaluation")
  Mono<Evaluation> evaluation(ServerHttpRequest request) {
    return sessions.get(Ids.inPath(request)).flatMap(it -> judge.call(() -> Evaluation.of(it)));
  }

  /** Settings that are sent with a command by mistake are refused rather than ignored. */
  private static Mono<Snapshot> command(
      ServerHttpRequest request, Function<String, Mono<Session>> action) {
    return JsonBody.read(request, NoFields.class)
        .then(action.apply(Ids.inPath(request)))
        .map(Snapshot::of);
  }
}
