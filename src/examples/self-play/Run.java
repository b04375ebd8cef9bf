import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds and runs the four services: {@code java src/examples/self-play/Run.java}. */
public final class Run {
  private static final Path ROOT = Path.of("").toAbsolutePath();
  private static final Path HOME = ROOT.resolve("src/examples/self-play");
  private static final Path LOGS = HOME.resolve("logs");
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
  private static final Duration START_LIMIT = Duration.ofMinutes(5);
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private enum Service {
    REGISTRY(8761),
    GATEWAY(8080),
    ENGINE(8081),
    SESSIONS(8082);

    private final int usualPort;

    Service(int usualPort) {
      this.usualPort = usualPort;
    }

    String portVariable() {
      return "SELF_PLAY_" + name() + "_PORT";
    }

    int port() {
      String text = System.getenv().getOrDefault(portVariable(), "" + usualPort);
      if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > 65535) {
        throw new Failure(portVariable() + " must be a port from 1 to 65535, not \"" + text + "\"");
      }
      return Integer.parseInt(text);
    }

    Path jar() {
      return HOME.resolve(this + "/target/" + this + ".jar");
    }

    Path log() {
      return LOGS.resolve(this + ".log");
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
      super(message);
    }
  }

  private final Map<Service, Process> processes = new LinkedHashMap<>();
  private boolean stopping;

  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      new Run().run();
    } catch (Failure failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
  }

  private void run() throws IOException, InterruptedException {
    if (!Files.isDirectory(HOME)) {
      throw new Failure("Run this from the root of the repository, not from " + ROOT);
    }
    for (Service service : Service.values()) {
      checkPortIsFree(service);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::stopAll));
    Files.createDirectories(LOGS);
    maven("the library", ROOT, "install", "-Dmaven.javadoc.skip");
    maven("the services", HOME, "package", "--projects", "!tests");
    for (Service service : Service.values()) {
      Files.deleteIfExists(service.log());
      start(service);
    }
    for (Service service : Service.values()) {
      awaitListening(service);
    }
    System.out.println("Playing a trial game");
    awaitTrialGame();
    System.out.println("Ready. Ctrl+C ends all four services.");
    System.out.println("http://localhost:" + Service.GATEWAY.port());
    restartWhatEnds();
  }

  private static void checkPortIsFree(Service service) {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress("127.0.0.1", service.port()));
    } catch (IOException taken) {
      throw new Failure(
          "Port %d, for the %s service, is in use or closed to you (%s). Free it, or set %s."
              .formatted(service.port(), service, taken.getMessage(), service.portVariable()));
    }
  }

  private static void maven(String what, Path project, String... arguments)
      throws IOException, InterruptedException {
    String mvn = System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn";
    List<String> command = new ArrayList<>(List.of(mvn, "-B", "-Dmaven.test.skip"));
    command.addAll(List.of(arguments));
    Path log = LOGS.resolve("build.log");
    ProcessBuilder builder = logged(command, project, Redirect.to(log.toFile()));
    builder.environment().putIfAbsent("MAVEN_OPTS", QUICK_START);
    Process build;
    try {
      build = builder.start();
    } catch (IOException missing) {
      throw new Failure("Building needs Maven 3.8.7 or later on the PATH: " + missing.getMessage());
    }
    System.out.print("Building " + what + " ");
    while (!build.waitFor(2, TimeUnit.SECONDS)) {
      System.out.print(".");
    }
    System.out.println();
    if (build.exitValue() != 0) {
      throw new Failure("The build of " + what + " failed." + endOf(log));
    }
  }

  private synchronized void start(Service service) throws IOException {
    if (stopping) {
      return;
    }
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx384m",
            "-XX:+UseSerialGC",
            QUICK_START,
            "-Dself-play.owner=" + ProcessHandle.current().pid(),
            "-jar",
            service.jar().toString());
    Process process = logged(command, HOME, Redirect.appendTo(service.log().toFile())).start();
    processes.put(service, process);
    System.out.printf(
        "Starting %s (process %d, log %s)%n",
        service, process.pid(), ROOT.relativize(service.log()));
  }

  private static ProcessBuilder logged(List<String> command, Path directory, Redirect log) {
    return new ProcessBuilder(command)
        .directory(directory.toFile())
        .redirectErrorStream(true)
        .redirectOutput(log);
  }

  private void awaitListening(Service service) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(START_LIMIT);
    while (send(service, "GET", "/", "") == null) {
      pause(service, deadline);
    }
    System.out.println("Started " + service + " on port " + service.port());
  }

  /** Open ports are not enough: the services must also have found each other. */
  private void awaitTrialGame() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(START_LIMIT);
    Matcher id = Pattern.compile("\"sessionId\":\"([^\"]+)\"").matcher("");
    while (!id.reset(postToSessions("", "{\"pauseMillis\":0}")).find()) {
      pause(Service.SESSIONS, deadline);
    }
    while (!postToSessions("/" + id.group(1) + "/simulate", "").matches(".*\"(WIN|DRAW)\".*")
        || !gatewayServes("/sessions/" + id.group(1))
        || !gatewayServes("/games/" + id.group(1))) {
      pause(Service.SESSIONS, deadline);
    }
  }

  /** Past the gateway, which may want a login. */
  private static String postToSessions(String path, String body) throws InterruptedException {
    HttpResponse<String> answer = send(Service.SESSIONS, "POST", "/sessions" + path, body);
    return answer == null ? "" : answer.body();
  }

  private static boolean gatewayServes(String path) throws InterruptedException {
    HttpResponse<String> answer = send(Service.GATEWAY, "GET", path, "");
    return answer != null && answer.statusCode() < 500;
  }

  /** Null if the service does not answer. */
  private static HttpResponse<String> send(Service to, String method, String path, String body)
      throws InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + to.port() + path))
            .method(method, BodyPublishers.ofString(body))
            .timeout(Duration.ofSeconds(20))
            .build();
    try {
      return HTTP.send(request, BodyHandlers.ofString());
    } catch (IOException notYet) {
      return null;
    }
  }

  private void pause(Service awaited, Instant deadline) throws IOException, InterruptedException {
    if (hasEnded(awaited)) {
      throw new Failure("The " + awaited + " service did not start." + endOf(awaited.log()));
    }
    if (Instant.now().isAfter(deadline)) {
      throw new Failure("Not ready in " + START_LIMIT.toMinutes() + " min." + endOf(awaited.log()));
    }
    Thread.sleep(500);
  }

  private void restartWhatEnds() throws IOException, InterruptedException {
    while (true) {
      for (Service service : Service.values()) {
        if (hasEnded(service)) {
          Thread.sleep(1000); // Ctrl+C may reach a service before it reaches this process.
          start(service);
          awaitListening(service);
        }
      }
      Thread.sleep(500);
    }
  }

  private synchronized boolean hasEnded(Service service) {
    return !stopping && !processes.get(service).isAlive();
  }

  private synchronized void stopAll() {
    stopping = true;
    List<ProcessHandle> all = ProcessHandle.current().descendants().toList();
    all.forEach(ProcessHandle::destroy);
    all.stream()
        .map(process -> process.onExit().completeOnTimeout(process, 15, TimeUnit.SECONDS))
        .toList()
        .forEach(exit -> exit.join().destroyForcibly());
  }

  private static String endOf(Path log) throws IOException {
    List<String> lines = new String(Files.readAllBytes(log)).lines().toList();
    return " The end of %s:%n%s"
        .formatted(
            ROOT.relativize(log),
            String.join("\n", lines.subList(Math.max(0, lines.size() - 25), lines.size())));
  }
}
