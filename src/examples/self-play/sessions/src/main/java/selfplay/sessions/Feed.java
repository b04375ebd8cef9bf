package selfplay.sessions;

import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Carries changes to watchers. No watcher can slow a game down or stop it. */
@Component
class Feed {
  private final Sinks.Many<Session> changes = Sinks.many().multicast().directBestEffort();

  /** Announces a change that is already stored. Synchronized, as a sink takes one at a time. */
  synchronized void publish(Session session) {
    // The only possible refusal is that nobody is watching.
    changes.tryEmitNext(session);
  }

  /**
   * The session now, then as it changes, up to its end. Listening begins before the stored session
   * is read, so no change falls in between; whichever of the two is stale is dropped. A slow
   * watcher skips to the latest moment, which holds all the earlier ones.
   */
  Flux<Session> watch(String id, Mono<Session> stored) {
    return Flux.merge(1, changesTo(id).onBackpressureLatest(), stored)
        .distinctUntilChanged(Session::progress, (sent, next) -> next <= sent)
        .takeUntil(Session::isOver);
  }

  Flux<Session> changesTo(String id) {
    return changes.asFlux().filter(session -> session.id().equals(id));
  }
}
