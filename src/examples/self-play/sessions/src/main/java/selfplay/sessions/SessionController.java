package selfplay.sessions;

import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import selfplay.common.Ids;
import selfplay.common.JsonBody;

/** The session service's HTTP routes. */
@RestController
class SessionController {
  private final Sessions sessions;
  private final Simulations simulations;

  SessionController(Sessions sessions, Simulations simulations) {
    this.sessions = sessions;
    this.simulations = simulations;
  }

  @PostMapping("/sessions")
  @ResponseStatus(HttpStatus.CREATED)
  Mono<Snapshot> create(ServerHttpRequest request) {
    return JsonBody.read(request, "rows", "cols", "k", "botX", "botO", "pauseMillis")
        .map(Settings::from)
        .flatMap(sessions::create)
        .map(Snapshot::of);
  }

  @PostMapping("/sessions/{sessionId}/simulate")
  @ResponseStatus(HttpStatus.ACCEPTED)
  Mono<Snapshot> simulate(ServerHttpRequest request) {
    // Settings that are sent here by mistake are refused rather than ignored.
    return JsonBody.read(request).then(simulations.start(Ids.inPath(request))).map(Snapshot::of);
  }

  @GetMapping("/bots")
  Bot[] bots() {
    return Bot.values();
  }

  @GetMapping("/sessions/{sessionId}")
  Mono<Snapshot> get(ServerHttpRequest request) {
    return sessions.get(Ids.inPath(request)).map(Snapshot::of);
  }
}
