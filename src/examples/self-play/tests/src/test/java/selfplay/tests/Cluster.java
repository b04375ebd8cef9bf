package selfplay.tests;

import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The real services as processes, on free ports. Their data and logs stay in target/clusters. */
final class Cluster implements AutoCloseable {
  static final List<String> SERVICES = List.of("registry", "gateway", "engine", "sessions");

  private static Cluster shared;

  private final Path directory;
  private final Map<String, String> environment = new HashMap<>();
  private final Map<String, Integer> ports = new ConcurrentHashMap<>();
  private final Map<String, Process> processes = new ConcurrentHashMap<>();

  Cluster(String name) throws IOException {
    Path clusters = Files.createDirectories(Path.of("target", "clusters").toAbsolutePath());
    directory = Files.createTempDirectory(clusters, name + "-");
    set("SELF_PLAY_REGISTRY_PORT", "" + port("registry"));
    // A restart on a busy machine must not count as a lasting outage.
    set("SELF_PLAY_OUTAGE_LIMIT", "10m");
  }

  /** For tests that leave it as they found it. It ends with the tests' own process. */
  static synchronized Cluster shared() throws IOException {
    if (shared == null) {
      shared = new Cluster("shared").set("SELF_PLAY_HOSTS", "spare.test, games.test");
      Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
      shared.startAll();
    }
    return shared;
  }

  /** Sets a variable for all services that start from now on. */
  Cluster set(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  Cluster startAll() throws IOException {
    for (String service : SERVICES) {
      start(service);
    }
    awaitReady();
    return this;
  }

  /** Starts a service, or with a name such as engine2 one more of it. */
  void start(String name, String... arguments) throws IOException {
    String service = name.replaceAll("[0-9]", "");
    List<String> command = new ArrayList<>(List.of(Machine.JAVA, "-Xmx384m", "-XX:+UseSerialGC"));
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Dself-play.owner=" + ProcessHandle.current().pid());
    command.addAll(List.of("-jar", jar(service).toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        Machine.apart(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(logFile(name).toFile()));
    builder.environment().putAll(environment);
    builder.environment().put(portVariable(service), "" + port(name));
    processes.put(name, builder.start());
  }

  static Path jar(String service) {
    return Machine.EXAMPLE.resolve(service + "/target/" + service + ".jar");
  }

  static String portVariable(String service) {
    return "SELF_PLAY_" + service.toUpperCase(Locale.ROOT) + "_PORT";
  }

  void awaitReady() {
    awaitReady(api());
  }

  /** Waits until both routes of the gateway reach their service, and a game can be played. */
  void awaitReady(Api gateway) {
    patiently()
        .failFast(
            "A service ended; see " + directory,
            () -> !processes.values().stream().allMatch(Process::isAlive))
        .pollInterval(Duration.ofMillis(500))
        .until(
            () ->
                gateway.get("/games/none").status() == 404
                    && gateway.get("/sessions/none").status() == 404);
    gateway.awaitEnd(gateway.simulate("{\"pauseMillis\":0}"));
  }

  /** As kill -9. */
  void kill(String name) {
    processes.remove(name).destroyForcibly().onExit().join();
  }

  /** As a plain kill, which lets the service shut down. */
  void stop(String name) {
    processes.get(name).destroy();
    patiently().until(() -> !processes.get(name).isAlive());
    processes.remove(name);
  }

  /** Sends a diagnostic command to a service's JVM, and returns the answer. */
  String jcmd(String name, String command) throws IOException, InterruptedException {
    String jcmd = Path.of(Machine.JAVA).resolveSibling("jcmd").toString();
    return Machine.run(List.of(jcmd, "" + processes.get(name).pid(), command));
  }

  int port(String name) {
    return ports.computeIfAbsent(name, unused -> Machine.freePort());
  }

  /** Through the gateway. */
  Api api() {
    return api("gateway");
  }

  Api api(String name) {
    return new Api(port(name));
  }

  /** The H2 file of a service that is not running. */
  Connection database(String service) throws SQLException {
    return DriverManager.getConnection("jdbc:h2:" + directory.resolve("data").resolve(service));
  }

  String log(String name) throws IOException {
    return Files.readString(logFile(name));
  }

  private Path logFile(String name) {
    return directory.resolve(name + ".log");
  }

  @Override
  public void close() {
    List.copyOf(processes.keySet()).forEach(this::kill);
  }
}
