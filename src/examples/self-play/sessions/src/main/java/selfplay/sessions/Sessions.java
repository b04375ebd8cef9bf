package selfplay.sessions;

import java.util.UUID;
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

  /** Stores a change and only then announces it, so no crash takes back what a watcher saw. */
  Mono<Session> save(Session session) {
    return database.call(
        () -> {
          store.update(session);
          feed.publish(session);
          return session;
        });
  }

  Flux<Session> watch(String id) {
    return feed.watch(id, get(id));
  }
}
