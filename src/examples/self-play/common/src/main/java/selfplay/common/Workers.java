package selfplay.common;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import reactor.core.publisher.Mono;

/**
 * Threads for work that must stay off the event loop. Unlike Reactor's schedulers they are not
 * interrupted when a client leaves: an interrupt in the middle of I/O closes H2's file for good.
 */
public final class Workers {
  private final Executor threads;

  public Workers(String name, int count) {
    CustomizableThreadFactory factory = new CustomizableThreadFactory(name + "-");
    factory.setDaemon(true);
    threads = Executors.newFixedThreadPool(count, factory);
  }

  /** As many threads as the connection pool has connections by default. */
  public static Workers forDatabase() {
    return new Workers("database", 10);
  }

  /** Does the work anew for each subscriber. Work that has not begun is dropped on cancel. */
  public <T> Mono<T> call(Supplier<T> work) {
    return Mono.fromFuture(() -> CompletableFuture.supplyAsync(work, threads));
  }
}
