package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tools that repack the jar are told of each of its resources. */
class ResourcesTest {
  private static final Path ROOT = Path.of("src/main/resources");

  private static List<String> resources() throws IOException {
    try (Stream<Path> files = Files.walk(ROOT)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> ROOT.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(name -> !name.startsWith("META-INF/"))
          .toList();
    }
  }

  @Test
  void shrinkersKeepThePackageOfEachResource() throws IOException {
    assertThat(Files.readAllLines(ROOT.resolve("META-INF/proguard/grid-games.pro")))
        .contains("-keeppackagenames io.github.gridgames.**");
    assertThat(resources())
        .isNotEmpty()
        .allMatch(name -> name.matches("io/github/gridgames/.+/.+"));
  }

  @Test
  void graalVmIncludesEachResourceAndNoClass() throws IOException {
    Path config =
        ROOT.resolve("META-INF/native-image/io.github.gridgames/grid-games/resource-config.json");
    String pattern =
        new ObjectMapper().readTree(config.toFile()).at("/resources/includes/0/pattern").asText();
    assertThat(resources()).isNotEmpty().allMatch(name -> name.matches(pattern));
    assertThat("io/github/gridgames/Cell.class").doesNotMatch(pattern);
  }
}
