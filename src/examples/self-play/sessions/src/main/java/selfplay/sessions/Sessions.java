package selfplay.sessions;

import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import selfplay.common.Workers;

/** The store and the feed as one, safe to call from the event loop. */
@Component
class Sessions {
  private final Workers database = Workers.forDatabase();
  private final SessionStore store;
  private final Feed feed;

  Sessions(SessionStore store, Feed feed) {
    this.store = store;
    this.feed = feed;
  }

  Mono<Session> create(Settings settings) {
    return database.call(
        () -> store.insert(Session.created(UUID.randomUUID().toString(), settings)));
  }

  Mono<Session> get(String id) {
    return database.call(() -> store.get(id));
  }

  Flux<Session> inProgress() {
    return database.call(store::inProgress).flatMapIterable(sessions -> sessions);
  }

  Mono<Session> save(Session session) {
    return change(() -> store.update(session));
  }

  Mono<Session> stop(String id) {
    return change(() -> store.stop(id));
  }

  Flux<Session> watch(String id) {
    return feed.watch(id, get(id));
  }

  /** The session's end, if that is yet to be announced. */
  Mono<Session> endOf(String id) {
    return feed.changesTo(id).filter(Session::isOver).next();
  }

  /** Stores a change and only then announces it, so no crash takes back what a watcher saw. */
  private Mono<Session> change(Supplier<Session> write) {
    return database.call(
        () -> {
          Session stored = write.get();
          feed.publish(stored);
          return stored;
        });
  }
}
