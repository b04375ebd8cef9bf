package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.tictactoe.GameNotation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs every sample in the README, the docs and the packages' Javadoc. */
class SamplesTest {
  private static final Pattern FENCED = Pattern.compile("```(\\w+)\n(.*?)```", Pattern.DOTALL);
  private static final Pattern JAVADOC =
      Pattern.compile("<pre>\\{@code\n(.*?) \\* }</pre>", Pattern.DOTALL);
  private static final String IMPORTS =
      """
      import static io.github.gridgames.testkit.GridAssertions.assertThat;
      import static org.junit.jupiter.api.Assertions.*;
      import io.github.gridgames.*;
      import io.github.gridgames.minesweeper.*;
      import io.github.gridgames.minesweeper.solver.*;
      import io.github.gridgames.testkit.*;
      import io.github.gridgames.tictactoe.*;
      import io.github.gridgames.tictactoe.bot.*;
      import io.github.gridgames.tictactoe.variant.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import net.jqwik.api.*;
      """;

  @TempDir private Path folder;

  @Test
  void everyJavaSampleCompilesAndPasses() throws Exception {
    List<String> samples = new ArrayList<>(fenced("java"));
    for (Path file : files("src/main/java", "package-info.java")) {
      JAVADOC
          .matcher(Files.readString(file))
          .results()
          .forEach(found -> samples.add(found.group(1).replaceAll("(?m)^ \\*", "")));
    }
    assertThat(samples).hasSizeGreaterThan(15);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-d",
                folder.toString(),
                "-cp",
                System.getProperty("java.class.path")));
    for (int i = 0; i < samples.size(); i++) {
      arguments.add(
          Files.writeString(
                  folder.resolve("Sample" + i + ".java"), source(samples.get(i), "Sample" + i))
              .toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, arguments.toArray(String[]::new)))
        .as("%s", errors)
        .isZero();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int i = 0; i < samples.size(); i++) {
        assertThat(TestRuns.failures(loader.loadClass("Sample" + i))).as(samples.get(i)).isEmpty();
      }
    }
  }

  @Test
  void everySavedGameInTheDocsIsWrittenAsShown() throws IOException {
    List<String> saved =
        fenced("text").stream().filter(text -> text.startsWith("grid-games")).toList();
    assertThat(saved)
        .hasSizeGreaterThan(1)
        .allMatch(
            text ->
                text.equals(
                    text.contains("tictactoe")
                        ? GameNotation.write(GameNotation.read(text))
                        : MinesweeperNotation.write(MinesweeperNotation.read(text))));
  }

  @Test
  void everyDependencyInTheDocsIsOneThatTheKataBuildsWith() throws IOException {
    String kata = Files.readString(Path.of("src/examples/kata/pom.xml")).replaceAll("\\s", "");
    assertThat(fenced("xml"))
        .isNotEmpty()
        .allMatch(xml -> kata.contains(xml.replaceAll("\\s", "")));
  }

  /**
   * A sample is a test class, a program, or the statements of one test. One that shows imports gets
   * no others.
   */
  private static String source(String sample, String name) {
    int bodyStart = sample.startsWith("import ") ? sample.indexOf("\n\n") + 2 : 0;
    String imports = bodyStart == 0 ? IMPORTS : sample.substring(0, bodyStart);
    String body = sample.substring(bodyStart);
    if (body.startsWith("class ")) {
      return imports + body.replaceFirst("class \\w+", "class " + name);
    }
    String test = "class " + name + " { @net.jqwik.api.Example void run() throws Exception {\n";
    return body.startsWith("public class Main ")
        ? imports + test + "Main.main(new String[0]); }\n" + body + "}"
        : imports + test + body + "} }";
  }

  private static List<String> fenced(String language) throws IOException {
    List<String> blocks = new ArrayList<>();
    for (Path page :
        Stream.concat(Stream.of(Path.of("README.md")), files("docs", ".md").stream()).toList()) {
      FENCED
          .matcher(Files.readString(page))
          .results()
          .filter(found -> found.group(1).equals(language))
          .forEach(found -> blocks.add(found.group(2)));
    }
    return blocks;
  }

  private static List<Path> files(String root, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(Path.of(root))) {
      return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }
}
