package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * compose.yaml without a Docker engine. Compose resolves the file; then each jar runs as the
 * Dockerfile says, with the file's settings, health check and name, in a network namespace.
 */
class ComposeIT {
  private static JsonNode services;

  @TempDir private Path images;

  private final Map<String, Process> containers = new HashMap<>();
  private Network network;

  @BeforeAll
  static void resolveTheFile() throws IOException, InterruptedException {
    String compose = isThere("docker compose") ? "docker compose" : "docker-compose";
    assumeTrue(isThere(compose), "Needs Docker Compose");
    String config = compose + " -f \"$0\" config --format json";
    String file = Machine.EXAMPLE.resolve("compose.yaml").toString();
    services = Api.parse(Machine.run(List.of("sh", "-c", config, file))).get("services");
  }

  @Test
  void onlyTheGatewayIsPublishedAndNothingRunsAsRoot() throws IOException {
    assertThat(services.propertyNames())
        .containsExactlyInAnyOrder("database", "registry", "engine", "sessions", "gateway");
    assertThat(services.findValues("ports")).containsExactly(services.at("/gateway/ports"));
    assertThat(services.findValuesAsString("host_ip")).containsExactly("127.0.0.1");
    assertThat(services.at("/database/volumes/0/type").stringValue()).isEqualTo("volume");
    assertThat(services.findValuesAsString("user")).containsExactly("postgres");
    assertThat(Integer.parseInt(instruction("USER"))).isPositive();
  }

  @Test
  void theServicesBecomeHealthyAndPlayAcrossTheirNetworkWhereverTheyMove() throws Exception {
    assumeTrue(Network.isAllowed(), "Needs the right to make network namespaces");
    Files.setPosixFilePermissions(images, PosixFilePermissions.fromString("rwxr-xr-x"));
    String password = services.at("/database/environment/POSTGRES_PASSWORD").stringValue();
    try (Network made = new Network(images)) {
      network = made;
      network.connect(List.of("database", "registry", "engine", "sessions", "gateway", "client"));
      assertThat(services.propertyNames()).noneMatch(this::isHealthy);
      try (Postgres database = new Postgres(network.on("database"), "*", 5432, password)) {
        up();
        playAGame();
        replaceTheEngineInMidGame();
        for (String host : List.of("sessions", "database", "registry")) {
          network.move(host);
          assertIsFound(host);
        }
        network.moveInHostsFile("engine");
        assertIsFound("engine");
      }
      assertThat(List.of("database", "engine", "sessions")).noneMatch(this::isHealthy);
    } finally {
      containers.values().forEach(process -> process.destroyForcibly().onExit().join());
    }
  }

  private void up() throws IOException, InterruptedException {
    for (String service : List.of("registry", "engine", "sessions", "gateway")) {
      services.get(service).path("depends_on").propertyNames().forEach(this::awaitHealth);
      containers.put(service, start(service));
    }
    awaitHealth("gateway");
  }

  private void replaceTheEngineInMidGame() throws IOException, InterruptedException {
    String id = startAGame(2000);
    containers.get("engine").destroyForcibly().waitFor();
    assertThat(Api.status(request("GET", "/sessions/" + id))).isEqualTo("IN_PROGRESS");
    network.move("engine");
    containers.put("engine", start("engine"));
    awaitHealth("engine");
    assertIsFound("engine");
    awaitSoundEnd(id);
  }

  private void playAGame() throws IOException, InterruptedException {
    awaitSoundEnd(startAGame(0));
  }

  private String startAGame(int pauseMillis) throws IOException, InterruptedException {
    String settings = "-d{\"pauseMillis\":" + pauseMillis + "}";
    String id = request("POST", "/sessions", settings).get("sessionId").stringValue();
    request("POST", "/sessions/" + id + "/simulate");
    return id;
  }

  private void awaitSoundEnd(String id) throws IOException, InterruptedException {
    JsonNode end = patiently().until(() -> request("GET", "/sessions/" + id), Api::isOver);
    assertThat(Api.status(end)).isIn("WIN", "DRAW");
    assertThat(request("GET", "/games/" + id).get("board")).isEqualTo(end.get("board"));
  }

  /** The wait is generous, but ends long before an answer of the name server does. */
  private void assertIsFound(String host) throws IOException, InterruptedException {
    long since = System.currentTimeMillis();
    patiently()
        .alias(host + " is found at its new address")
        .atMost(Duration.ofSeconds(NameServer.TTL_SECONDS / 5))
        .untilAsserted(
            () -> {
              assertIsAnswered("/games/none");
              assertIsAnswered("/sessions/none");
              // A handshake has a client of its own in the gateway.
              assertIsAnswered("/ws/sessions?sessionId=none", "-HUpgrade:websocket");
              assertLeasesAreRenewed(since);
            });
    System.out.printf("%s was found after %d ms%n", host, System.currentTimeMillis() - since);
    playAGame();
  }

  /** A request on a connection to the old address is given up, so that the next can be tried. */
  private void assertIsAnswered(String path, String... headers)
      throws IOException, InterruptedException {
    String[] options = Stream.concat(Stream.of("-m5"), Stream.of(headers)).toArray(String[]::new);
    assertThat(request("GET", path, options).path("status").asInt()).as(path).isEqualTo(404);
  }

  /** Eureka caches its list, but not one instance. It dates a renewal by the lease's end. */
  private void assertLeasesAreRenewed(long since) throws IOException, InterruptedException {
    List<String> ids = askRegistry("apps").findValuesAsString("instanceId");
    assertThat(ids).hasSize(3);
    for (String id : ids) {
      JsonNode lease = askRegistry("instances/" + id).at("/instance/leaseInfo");
      assertThat(lease.get("lastRenewalTimestamp").asLong())
          .as(id)
          .isGreaterThan(since + 1000 * lease.get("durationInSecs").asLong());
    }
  }

  private JsonNode askRegistry(String path) throws IOException, InterruptedException {
    String url = "http://127.0.0.1:8761/eureka/" + path;
    return Api.parse(
        Machine.run(network.on("registry", "curl", "-fsS", "-HAccept:application/json", url)));
  }

  /** As through the published port: addressed to localhost, and delivered to the gateway. */
  private JsonNode request(String method, String path, String... options)
      throws IOException, InterruptedException {
    JsonNode port = services.at("/gateway/ports/0");
    String url = "http://localhost:" + port.get("published").asString() + path;
    String forward = "::gateway:" + port.get("target");
    List<String> command =
        new ArrayList<>(
            network.on("client", "curl", "-sS", "--connect-to", forward, "-X", method, url));
    command.addAll(List.of(options));
    return Api.parse(Machine.run(command));
  }

  private Process start(String service) throws IOException, InterruptedException {
    String jar = services.get(service).at("/build/args/SERVICE").stringValue();
    Path image = Files.createDirectories(images.resolve(service));
    Files.copy(Cluster.jar(jar), image.resolve("service.jar"), StandardCopyOption.REPLACE_EXISTING);
    Machine.run(List.of("cp", "-R", Cluster.jar(jar).resolveSibling("lib") + "", image + ""));
    List<String> command = inContainer(service);
    // The JVM's default of 30 s is stretched, so that a service which relies on it fails here.
    command.add(
        "JAVA_TOOL_OPTIONS=-Dsun.net.inetaddr.ttl=%d -Dself-play.owner=%d"
            .formatted(NameServer.TTL_SECONDS, ProcessHandle.current().pid()));
    command.add("SELF_PLAY_OUTAGE_LIMIT=5m"); // A restart on a busy machine is no lasting outage.
    command.addAll(List.of("setpriv", "--reuid", instruction("USER")));
    Api.parse(instruction("ENTRYPOINT"))
        .forEach(word -> command.add(word.stringValue().replace("java", Machine.JAVA)));
    return new ProcessBuilder(command)
        .directory(image.toFile())
        .redirectErrorStream(true)
        .redirectOutput(Path.of("target", "compose-" + service + ".log").toFile())
        .start();
  }

  private void awaitHealth(String service) {
    patiently()
        .failFast(
            "A service ended; see target/compose-*.log",
            () -> !containers.values().stream().allMatch(Process::isAlive))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> isHealthy(service));
  }

  private boolean isHealthy(String service) {
    String check = services.get(service).at("/healthcheck/test/1").stringValue();
    List<String> command = inContainer(service);
    command.addAll(List.of("sh", "-c", check.replace("$$", "$")));
    return Machine.succeeds(command);
  }

  private List<String> inContainer(String service) {
    List<String> command = new ArrayList<>(network.on(service));
    services
        .get(service)
        .get("environment")
        .propertyStream()
        .filter(variable -> !variable.getValue().isNull())
        .forEach(variable -> command.add(variable.getKey() + "=" + variable.getValue().asString()));
    return command;
  }

  private static boolean isThere(String compose) {
    return Machine.succeeds(List.of("sh", "-c", compose + " version"));
  }

  private static String instruction(String name) throws IOException {
    return Files.readAllLines(Machine.EXAMPLE.resolve("Dockerfile")).stream()
        .filter(line -> line.startsWith(name + " "))
        .findFirst()
        .orElseThrow()
        .substring(name.length() + 1);
  }
}
