package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  void theServicesBecomeHealthyAndPlayAcrossTheirNetwork() throws Exception {
    assumeTrue(Network.isAllowed(), "Needs the right to make network namespaces");
    Files.setPosixFilePermissions(images, PosixFilePermissions.fromString("rwxr-xr-x"));
    String password = services.at("/database/environment/POSTGRES_PASSWORD").stringValue();
    try (Network made = new Network(images.resolve("hosts"))) {
      network = made;
      network.connect(List.of("database", "registry", "engine", "sessions", "gateway", "client"));
      assertThat(services.propertyNames()).noneMatch(this::isHealthy);
      try (Postgres database = new Postgres(network.on("database"), "*", 5432, password)) {
        up();
        playAGame();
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

  private void playAGame() throws IOException, InterruptedException {
    String id = request("POST", "/sessions").get("sessionId").stringValue();
    request("POST", "/sessions/" + id + "/simulate");
    JsonNode end = patiently().until(() -> request("GET", "/sessions/" + id), Api::isOver);
    assertThat(Api.status(end)).isIn("WIN", "DRAW");
    assertThat(request("GET", "/games/" + id).get("board")).isEqualTo(end.get("board"));
  }

  /** As through the published port: addressed to localhost, and delivered to the gateway. */
  private JsonNode request(String method, String path) throws IOException, InterruptedException {
    JsonNode port = services.at("/gateway/ports/0");
    String url = "http://localhost:" + port.get("published").asString() + path;
    String forward = "::gateway:" + port.get("target");
    return Api.parse(
        Machine.run(
            network.on("client", "curl", "-sS", "--connect-to", forward, "-X", method, url)));
  }

  private Process start(String service) throws IOException, InterruptedException {
    String jar = services.get(service).at("/build/args/SERVICE").stringValue();
    Path image = Files.createDirectory(images.resolve(service));
    Files.copy(Cluster.jar(jar), image.resolve("service.jar"));
    Machine.run(List.of("cp", "-R", Cluster.jar(jar).resolveSibling("lib") + "", image + ""));
    List<String> command = inContainer(service);
    command.add("JAVA_TOOL_OPTIONS=-Dself-play.owner=" + ProcessHandle.current().pid());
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
