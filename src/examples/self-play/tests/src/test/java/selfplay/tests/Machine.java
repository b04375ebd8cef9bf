package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** What the tests need of the machine: time, ports, programs and threads. */
final class Machine {
  /** Generous, because it is only ever used up by a test that fails. */
  static final Duration PATIENCE = Duration.ofMinutes(10);

  static final Path EXAMPLE = Path.of("").toAbsolutePath().getParent();
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** Below the range that the kernel hands to clients, so a port stays free over a restart. */
  private static final AtomicInteger NEXT_PORT =
      new AtomicInteger(20_000 + (int) (ProcessHandle.current().pid() % 100) * 100);

  private Machine() {}

  static ConditionFactory patiently() {
    return Awaitility.await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(100))
        .pollInSameThread()
        .ignoreException(UncheckedIOException.class);
  }

  static int freePort() {
    int port = NEXT_PORT.getAndIncrement();
    return isFree(port) ? port : freePort();
  }

  static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }

  static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  static Optional<Path> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> Path.of(directory, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** A developer's own settings, such as a real database, must not reach what is under test. */
  static ProcessBuilder apart(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .keySet()
        .removeIf(it -> it.matches("(SPRING|SELF_PLAY|EUREKA|SERVER)_.*"));
    return builder;
  }

  /** Runs a command that must succeed, and returns what it printed. */
  static String run(List<String> command) throws IOException, InterruptedException {
    Path output = Files.createTempFile("self-play", ".txt");
    Process process =
        apart(command)
            .directory(output.getParent().toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .as("%s ends", command)
          .isTrue();
      String printed = Files.readString(output);
      assertThat(process.exitValue()).as("%s printed %s", command, printed).isZero();
      return printed;
    } finally {
      process.destroyForcibly();
      Files.delete(output);
    }
  }

  static boolean succeeds(List<String> command) {
    try {
      ProcessBuilder builder = apart(command).redirectErrorStream(true);
      return builder.redirectOutput(Redirect.DISCARD).start().onExit().join().exitValue() == 0;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Does the task for 0, 1, 2 and so on, each on a thread of its own, all let go together. */
  static <T> List<T> atOnce(int count, IntFunction<T> task) {
    ExecutorService threads = Executors.newFixedThreadPool(count);
    CompletableFuture<Void> go = new CompletableFuture<>();
    List<CompletableFuture<T>> results =
        IntStream.range(0, count)
            .mapToObj(index -> go.thenApplyAsync(now -> task.apply(index), threads))
            .toList();
    go.complete(null);
    threads.shutdown();
    return results.stream().map(CompletableFuture::join).toList();
  }
}
