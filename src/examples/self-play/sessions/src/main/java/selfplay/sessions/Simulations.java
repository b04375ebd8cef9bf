package selfplay.sessions;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import selfplay.common.Problem;
import selfplay.common.Workers;

/** Keeps each started session playing exactly once, in the background and across restarts. */
@Component
class Simulations {
  /** One thread makes every start, so two requests for one session cannot race. */
  private final Workers starter = new Workers("starter", 1);

  private final Set<String> running = ConcurrentHashMap.newKeySet();
  private final Sinks.One<Boolean> closing = Sinks.one();
  private final Sessions sessions;
  private final Player player;
  private final int maxRunning;

  Simulations(Sessions sessions, Player player, @Value("${self-play.max-running}") int maxRunning) {
    this.sessions = sessions;
    this.player = player;
    this.maxRunning = maxRunning;
  }

  /** Starts play, unless it has started before. */
  Mono<Session> start(String id) {
    return starter.call(() -> startNow(id));
  }

  @EventListener(ApplicationStartedEvent.class)
  void resume() {
    sessions.inProgress().concatMap(session -> start(session.id())).blockLast();
  }

  /** Stops before the beans do, so that a shutdown is not recorded as a session's failure. */
  @EventListener(ContextClosedEvent.class)
  void close() {
    closing.tryEmitValue(true).orThrow();
  }

  private Session startNow(String id) {
    // Asked first: a session that stops running after this line has stored its end by then.
    boolean isRunning = running.contains(id);
    Session session = await(sessions.get(id));
    if (isRunning || session.isOver()) {
      return session;
    }
    if (session.status() == Session.Status.CREATED) {
      if (running.size() >= maxRunning) {
        throw new Problem(
            HttpStatus.TOO_MANY_REQUESTS,
            maxRunning + " games are running, which is the limit; try again when one has ended");
      }
      session = await(sessions.save(session.started()));
    }
    running.add(id);
    player
        .playOut(session)
        .takeUntilOther(closing.asMono())
        .doFinally(signal -> running.remove(id))
        .subscribe();
    return session;
  }

  private static Session await(Mono<Session> session) {
    return session.blockOptional().orElseThrow();
  }
}
