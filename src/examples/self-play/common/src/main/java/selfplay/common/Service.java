package selfplay.common;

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
    SpringApplication.run(application, args);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after the exit.
  private static void exitAfter(ProcessHandle owner) {
    owner.onExit().thenRun(() -> System.exit(0));
  }
}
