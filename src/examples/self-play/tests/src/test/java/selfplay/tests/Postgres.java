package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A throwaway PostgreSQL server. */
final class Postgres implements AutoCloseable {
  static final String USER = "postgres";

  private final List<String> host;
  private final String address;
  private final int port;
  private final String password;
  private final Path programs = findPrograms();
  private final Path directory = Files.createTempDirectory("self-play-postgres");
  private final String data = directory.resolve("data").toString();

  /** On a free loopback port. */
  Postgres() throws IOException, InterruptedException {
    this(List.of(), "127.0.0.1", Machine.freePort(), UUID.randomUUID().toString());
  }

  /** On the host whose commands begin with those words. */
  Postgres(List<String> host, String address, int port, String password)
      throws IOException, InterruptedException {
    this.host = host;
    this.address = address;
    this.port = port;
    this.password = password;
    Path passwordFile = Files.writeString(directory.resolve("password"), password);
    if (Machine.isRoot()) {
      Machine.run(List.of("chown", "-R", "postgres", directory.toString()));
    }
    run("initdb", "-D", data, "-U", USER, "--pwfile=" + passwordFile, "--no-sync");
    Files.writeString(Path.of(data, "pg_hba.conf"), "host all all samenet scram-sha-256");
    start();
  }

  void start() throws IOException, InterruptedException {
    String options = "-p %s -h '%s' -k ''".formatted(port, address);
    run("pg_ctl", "start", "-D", data, "-t", "200", "-l", directory + "/log", "-o", options);
  }

  void stop() throws IOException, InterruptedException {
    run("pg_ctl", "stop", "-D", data, "-t", "200", "-m", "immediate");
  }

  String url() {
    return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
  }

  String password() {
    return password;
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection(url(), USER, password);
  }

  /** The first value that a query gives. */
  String ask(String sql) throws SQLException {
    try (Connection connection = connect();
        ResultSet rows = connection.createStatement().executeQuery(sql)) {
      assertThat(rows.next()).as(sql).isTrue();
      return rows.getString(1);
    }
  }

  /** PostgreSQL refuses to run as root. */
  private void run(String program, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(host);
    if (Machine.isRoot()) {
      command.addAll(List.of("runuser", "-u", "postgres", "--"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    Machine.run(command);
  }

  /** Debian keeps the server's programs off the PATH. */
  private static Path findPrograms() {
    File[] versions = new File("/usr/lib/postgresql").listFiles();
    return Machine.onPath("initdb")
        .or(
            () ->
                Stream.ofNullable(versions)
                    .flatMap(Stream::of)
                    .map(it -> it.toPath().resolve("bin/initdb"))
                    .filter(Files::exists)
                    .findFirst())
        .orElseThrow(() -> new AssertionError("Install PostgreSQL, or put its initdb on the PATH"))
        .getParent();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    stop();
    try (Stream<Path> files = Files.walk(directory)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
