package selfplay.common;

import java.security.Security;
import java.time.Duration;
import org.springframework.boot.SpringApplication;

/** Starts any of the four services. */
public final class Service {
  private Service() {}

  /**
   * Runs the application. If a launcher names its process in {@code self-play.owner}, the service
   * ends with that process, which cannot clean up after itself when it is killed outright.
   */
  public static void run(Class<?> application, String[] args) {
    Long owner = Long.getLong("self-play.owner");
    if (owner != null) {
      ProcessHandle.of(owner).ifPresentOrElse(Service::exitAfter, () -> System.exit(1));
    }
    forgetAddressesSoon();
    SpringApplication.run(application, args);
  }

  /** These are read once, when the network is first used. */
  private static void forgetAddressesSoon() {
    Duration life = Duration.ofSeconds(Connections.ADDRESS_SECONDS);
    Security.setProperty("networkaddress.cache.ttl", Long.toString(life.toSeconds()));
    Security.setProperty("networkaddress.cache.negative.ttl", Long.toString(life.toSeconds()));
    System.setProperty("io.netty.hostsFileRefreshInterval", Long.toString(life.toNanos()));
    // A pooled connection holds on to an address too, and each would cost a request its time-out.
    System.setProperty("reactor.netty.pool.maxIdleTime", Long.toString(life.toMillis()));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after the exit.
  private static void exitAfter(ProcessHandle owner) {
    owner.onExit().thenRun(() -> System.exit(0));
  }
}
