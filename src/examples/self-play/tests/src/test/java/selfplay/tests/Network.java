package selfplay.tests;

import static selfplay.tests.Machine.patiently;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Hosts in network namespaces of their own, which find each other through a {@link NameServer} and
 * reach nothing else.
 */
final class Network implements AutoCloseable {
  private static final String PREFIX = "self-play-" + ProcessHandle.current().pid() + "-";

  private static final String SUBNET = "10.0.0.";
  private static final String NAME_SERVER = SUBNET + 1;

  private final List<String> namespaces = new ArrayList<>();
  private final Path etc;
  private final Path addresses;
  private int lastAddress = 1;
  private Process nameServer;

  Network(Path directory) throws IOException {
    etc = Files.createDirectory(directory.resolve("etc"));
    addresses = Files.createDirectory(directory.resolve("addresses"));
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
    ip("-n %s address add %s/24 dev br0", hub, NAME_SERVER);
    for (String name : hosts) {
      String host = add(name);
      ip("-n %s link add %s up master br0 type veth peer name eth0 netns %s", hub, name, host);
      ip("-n %s link set eth0 up", host);
      ip("-n %s link set lo up", host);
      move(name);
    }
    Files.writeString(
        etc.resolve("hosts"), "127.0.0.1 localhost " + Machine.run(List.of("uname", "-n")));
    Files.writeString(etc.resolve("resolv.conf"), "nameserver " + NAME_SERVER + "\n");
    Files.writeString(etc.resolve("nsswitch.conf"), "hosts: files dns\n");
    startNameServer();
    patiently().until(() -> Machine.succeeds(on(hosts.get(0), "getent", "hosts", hosts.get(0))));
  }

  /** Gives the host a new address. Its connections fall silent, and nobody is told. */
  void move(String host) throws IOException, InterruptedException {
    Path entry = Files.writeString(addresses.resolve("next"), readdress(host));
    Files.move(entry, addresses.resolve(host), StandardCopyOption.ATOMIC_MOVE);
  }

  /** The same, but the new address is in the hosts file alone. Once for each host. */
  void moveInHostsFile(String host) throws IOException, InterruptedException {
    Files.writeString(
        etc.resolve("hosts"), readdress(host) + " " + host + "\n", StandardOpenOption.APPEND);
  }

  /**
   * The command as run on that host, with a bare environment. The mounts are that command's alone.
   */
  List<String> on(String host, String... command) {
    String mountEtc =
        "for file in \"$0\"/*; do mount --bind \"$file\" /etc/${file##*/} || exit; done; exec \"$@\"";
    return Stream.of(
            List.of("ip", "netns", "exec", PREFIX + host),
            List.of("sh", "-c", mountEtc, etc.toString()),
            List.of("env", "-i", "PATH=" + System.getenv("PATH")),
            List.of(command))
        .flatMap(List::stream)
        .toList();
  }

  private void startNameServer() throws IOException {
    List<String> command = new ArrayList<>(on("hub", Machine.JAVA, "-cp", "target/test-classes"));
    command.addAll(List.of(NameServer.class.getName(), NAME_SERVER, addresses.toString()));
    nameServer =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(Path.of("target", "compose-name-server.log").toFile())
            .start();
  }

  private String readdress(String host) throws IOException, InterruptedException {
    String address = SUBNET + ++lastAddress;
    ip("-n %s -4 address flush dev eth0", PREFIX + host);
    ip("-n %s address add %s/24 dev eth0", PREFIX + host, address);
    return address;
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
    if (nameServer != null) {
      nameServer.destroyForcibly().waitFor();
    }
    for (String namespace : namespaces) {
      ip("netns del %s", namespace);
    }
  }
}
