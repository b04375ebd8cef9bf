package selfplay.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Hosts in network namespaces of their own, which know each other by name and reach nothing else.
 */
final class Network implements AutoCloseable {
  private static final String PREFIX = "self-play-" + ProcessHandle.current().pid() + "-";

  private final List<String> namespaces = new ArrayList<>();
  private final Path hostsFile;

  Network(Path hostsFile) {
    this.hostsFile = hostsFile;
  }

  /** It takes root, and a container usually forbids it even then. */
  static boolean isAllowed() {
    String trial =
        "ip netns add $0 && { ip netns exec $0 ip link add br0 type bridge; made=$?; ip netns del $0; exit $made; }";
    return Machine.succeeds(List.of("sh", "-c", trial, PREFIX + "trial"));
  }

  void connect(List<String> hosts) throws IOException, InterruptedException {
    String hub = add("hub");
    ip("-n %s link add br0 up type bridge", hub);
    String names = "127.0.0.1 localhost " + Machine.run(List.of("uname", "-n"));
    for (int n = 1; n <= hosts.size(); n++) {
      String host = add(hosts.get(n - 1));
      ip("-n %s link add port%s up master br0 type veth peer name eth0 netns %s", hub, n, host);
      ip("-n %s address add 10.0.0.%s/24 dev eth0", host, n);
      ip("-n %s link set eth0 up", host);
      ip("-n %s link set lo up", host);
      names += "10.0.0." + n + " " + hosts.get(n - 1) + "\n";
    }
    Files.writeString(hostsFile, names);
  }

  /**
   * The command as run on that host, with a bare environment. The mount is that command's alone.
   */
  List<String> on(String host, String... command) {
    return Stream.of(
            List.of("ip", "netns", "exec", PREFIX + host),
            List.of("sh", "-c", "mount --bind $0 /etc/hosts && exec \"$@\"", hostsFile.toString()),
            List.of("env", "-i", "PATH=" + System.getenv("PATH")),
            List.of(command))
        .flatMap(List::stream)
        .toList();
  }

  private String add(String host) throws IOException, InterruptedException {
    ip("netns add %s", PREFIX + host);
    namespaces.add(PREFIX + host);
    return PREFIX + host;
  }

  private static void ip(String format, Object... values) throws IOException, InterruptedException {
    Machine.run(List.of(("ip " + format.formatted(values)).split(" ")));
  }

  @Override
  public void close() throws IOException, InterruptedException {
    for (String namespace : namespaces) {
      ip("netns del %s", namespace);
    }
  }
}
