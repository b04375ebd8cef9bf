package io.github.gridgames.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs Jazzer on each {@link Reader} in turn, in a JVM of its own: {@code mvn -q -Pfuzz}. */
public final class Fuzz {
  private static final String READER = "reader";

  private Fuzz() {}

  /** Takes the seconds for each reader, and a pattern for their names. */
  public static void main(String[] args) throws IOException, InterruptedException {
    for (Reader reader : Reader.values()) {
      if (reader.name().matches(args[1]) && fuzz(reader, args[0]) != 0) {
        throw new IllegalStateException(reader + " failed; its input is under target/fuzz");
      }
    }
  }

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] input) {
    Reader.valueOf(System.getProperty(READER)).read(input);
  }

  private static int fuzz(Reader reader, String seconds) throws IOException, InterruptedException {
    Path folder = Path.of("target", "fuzz", reader.name());
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    for (int i = 0; i < reader.seeds().size(); i++) {
      Files.write(corpus.resolve("seed-" + i), reader.seeds().get(i));
    }
    System.out.println("Fuzzing " + reader + " for " + seconds + " s");
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx512m",
            "-D" + READER + "=" + reader,
            "-classpath",
            System.getProperty("java.class.path"),
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + Fuzz.class.getName(),
            "--instrumentation_includes=io.github.gridgames.**",
            "-max_total_time=" + seconds,
            "-timeout=30",
            "corpus")
        .directory(folder.toFile())
        .inheritIO()
        .start()
        .waitFor();
  }
}
