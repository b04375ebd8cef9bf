package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;

/** How the services make themselves known. */
class RegistryIT {
  private static Cluster cluster;

  @BeforeAll
  static void start() throws IOException {
    cluster = Cluster.shared();
  }

  @Test
  void allAreRegisteredAsLoopback() {
    for (String service : List.of("gateway", "engine", "sessions")) {
      patiently()
          .untilAsserted(
              () ->
                  assertThat(instances(service))
                      .extracting(
                          it -> it.get("hostName").asString(), it -> it.get("ipAddr").asString())
                      .contains(tuple("127.0.0.1", "127.0.0.1")));
    }
  }

  /** On Linux, all of 127.0.0.0/8 is loopback, so another address can stand for another host. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aCopyOnAnotherHostHasAnIdOfItsOwn() throws IOException {
    cluster.start(
        "gateway4",
        "--server.port=" + cluster.port("gateway"),
        "--server.address=127.0.0.2",
        "--eureka.instance.hostname=127.0.0.2");
    try {
      assertThat(patiently().until(() -> instances("gateway"), it -> it.size() == 2))
          .extracting(it -> it.get("instanceId").stringValue().split(":")[0])
          .containsExactlyInAnyOrder("127.0.0.1", "127.0.0.2");
    } finally {
      cluster.stop("gateway4");
    }
  }

  /** Those on the port of the cluster's first. */
  private static List<JsonNode> instances(String service) {
    Api.Answer answer =
        cluster.api("registry").with("Accept", "application/json").get("/eureka/apps/" + service);
    return answer.status() == 200
        ? answer
            .json()
            .at("/application/instance")
            .valueStream()
            .filter(it -> it.at("/port/$").asInt() == cluster.port(service))
            .toList()
        : List.of();
  }
}
