package io.github.gridgames.json;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs a user's module, where reflection cannot reach into ours. */
class ModulePathTest {
  private static final String LIBRARY = Path.of("target", "classes").toString();
  private static final Path SOURCES = Path.of("src/test/java/io/github/gridgames/json");

  @TempDir private Path folder;

  @Test
  void aUserWithoutJacksonCompilesWithoutAWarningAndRunsOnJavaBase() throws Exception {
    compile("-classpath", LIBRARY, source(JsonSamples.class));
    compile("--module-path", LIBRARY, moduleInfo(), source(JsonSamples.class));
    assertThat(run(LIBRARY, JsonSamples.class))
        .isEqualTo(
            JsonSamples.all().values().stream().map(sample -> sample.plain().toString()).toList());
  }

  @Test
  void theMappersWriteAndReadWhatTheyDoOnTheClassPath() throws Exception {
    String modules =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry -> Path.of(entry).getFileName().toString().matches("(jackson|gson)-.*jar"))
            .collect(joining(File.pathSeparator, LIBRARY + File.pathSeparator, ""));
    String moduleInfo =
        moduleInfo("com.fasterxml.jackson.databind", "tools.jackson.databind", "com.google.gson");
    compile("--module-path", modules, moduleInfo, source(JsonSamples.class), source(Mappers.class));
    assertThat(run(modules, Mappers.class))
        .isEqualTo(Stream.concat(Mappers.writeAll().stream(), Mappers.readAll().stream()).toList());
  }

  private static String source(Class<?> type) {
    return SOURCES.resolve(type.getSimpleName() + ".java").toString();
  }

  private String moduleInfo(String... mappers) throws IOException {
    String requires = Stream.of(mappers).map(name -> "requires " + name + ";").collect(joining());
    String module = "module user { requires io.github.gridgames; " + requires + " }";
    return Files.writeString(folder.resolve("module-info.java"), module).toString();
  }

  private void compile(String... arguments) {
    List<String> all =
        new ArrayList<>(List.of("-Xlint:all", "-Werror", "-proc:none", "-d", classes()));
    all.addAll(List.of(arguments));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler().run(null, errors, errors, all.toArray(String[]::new));
    assertThat(exit).as("%s", errors).isZero();
  }

  /** The JVM sees no module but those that the user's requires. */
  private List<String> run(String modules, Class<?> program) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--limit-modules=user",
                "--module-path=" + classes() + File.pathSeparator + modules,
                "--module=user/" + program.getName())
            .redirectError(folder.resolve("errors").toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    return output.lines().toList();
  }

  private String classes() {
    return folder.resolve("classes").toString();
  }
}
