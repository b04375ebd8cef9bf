package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import tools.jackson.databind.JsonNode;

/** The launcher, in a copy of the sources with nothing built. */
// Alone and last: it reinstalls the library, whose jar this JVM is still loading from.
@Isolated
@Order(Integer.MAX_VALUE)
class RunIT {
  @TempDir static Path clone;

  private final Map<String, Integer> ports = new HashMap<>();
  private Process launcher;

  @BeforeAll
  static void copyTheSources() throws IOException {
    Path root = Machine.EXAMPLE.resolve("../../..").normalize();
    Files.copy(root.resolve("pom.xml"), clone.resolve("pom.xml"));
    copy(root.resolve("src").toFile(), clone.resolve("src"));
  }

  private static void copy(File from, Path to) throws IOException {
    Files.copy(from.toPath(), to);
    for (File child : from.isDirectory() ? from.listFiles() : new File[0]) {
      if (!Set.of("target", "data", "logs").contains(child.getName())) {
        copy(child, to.resolve(child.getName()));
      }
    }
  }

  @BeforeEach
  void choosePorts() {
    Cluster.SERVICES.forEach(service -> ports.put(service, Machine.freePort()));
  }

  @AfterEach
  void endWhatIsLeft() {
    launcher.descendants().forEach(ProcessHandle::destroyForcibly);
    launcher.destroyForcibly();
  }

  @Test
  void itBuildsStartsRestartsAndEndsAllFour() throws Exception {
    Api api = launchUntilReady("");
    assertThat(output()).contains("Building the library", "Building the services");
    String id = api.simulate("{\"pauseMillis\":0}");
    JsonNode end = api.awaitSoundEnd(id);

    launcher
        .children()
        .filter(it -> it.info().commandLine().orElse("").endsWith("engine.jar"))
        .findFirst()
        .orElseThrow()
        .destroyForcibly();
    patiently().until(() -> output().split("Started engine", -1).length == 3);
    patiently().until(() -> api.get("/games/" + id).status() == 200);

    List<ProcessHandle> services = launcher.children().toList();
    launcher.destroy();
    patiently().until(() -> !launcher.isAlive());
    assertThat(services).hasSize(4).noneMatch(ProcessHandle::isAlive);

    // The second start has a changed source, and a login whose client has no secret.
    Path html =
        clone.resolve("src/examples/self-play/sessions/src/main/resources/static/index.html");
    Files.writeString(html, Files.readString(html).replace("<h1>", "<h1>Changed "));
    try (Issuer issuer = new Issuer("");
        Browser page = new Browser()) {
      launchUntilReady(issuer.url()).get("/bots").expect(401);
      page.visit(api.url() + "/#" + id);
      page.answerIssuer("accept");
      page.awaitText("h1", "Changed Self-play");
      Api signedIn = api.with("Authorization", "Bearer " + issuer.accessToken());
      assertThat(page.awaitShownEnd(signedIn, id)).isEqualTo(end);
    }
    launcher.destroyForcibly();
    patiently().until(() -> ports.values().stream().allMatch(Machine::isFree));
  }

  @Test
  void aPortInUseGetsAClearMessage() throws IOException {
    try (ServerSocket taken =
        new ServerSocket(ports.get("engine"), 1, InetAddress.getLoopbackAddress())) {
      launch("");
      patiently().until(() -> !launcher.isAlive());
      assertThat(launcher.exitValue()).isEqualTo(1);
      assertThat(output())
          .contains(
              "Port " + taken.getLocalPort() + ", for the engine service, is in use",
              "SELF_PLAY_ENGINE_PORT")
          .doesNotContain("Starting");
    }
  }

  private Api launchUntilReady(String issuer) throws IOException {
    launch(issuer);
    String address = "http://localhost:" + ports.get("gateway");
    patiently()
        .atMost(Duration.ofMinutes(15))
        .until(() -> output().contains(address) || !launcher.isAlive());
    assertThat(output()).contains(address);
    return new Api(ports.get("gateway"));
  }

  private void launch(String issuer) throws IOException {
    ProcessBuilder builder =
        Machine.apart(List.of(Machine.JAVA, "src/examples/self-play/Run.java"))
            .directory(clone.toFile())
            .redirectErrorStream(true)
            .redirectOutput(clone.resolve("output").toFile());
    builder.environment().put("SELF_PLAY_OIDC_ISSUER", issuer);
    builder.environment().put("SELF_PLAY_OIDC_TIMEOUT", "10m"); // For a busy machine.
    ports.forEach(
        (service, port) -> builder.environment().put(Cluster.portVariable(service), "" + port));
    launcher = builder.start();
  }

  private static String output() throws IOException {
    return Files.readString(clone.resolve("output"));
  }
}
