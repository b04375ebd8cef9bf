package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Runs the README's curl calls, and compares what they print with the comments under them. */
class ReadmeIT {
  @Test
  void theSamplesPrintWhatTheyShow() throws IOException, InterruptedException {
    Api api = Cluster.shared().api();
    List<String> samples =
        Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Machine.EXAMPLE.resolve("README.md")))
            .results()
            .map(block -> block.group(1))
            .filter(sample -> sample.contains("curl"))
            .toList();
    assertThat(samples).isNotEmpty();
    for (String sample : samples) {
      String script = sample.replace("localhost:8080", api.url());
      String shown =
          String.join(
              "",
              sample.lines().filter(it -> it.startsWith("# ")).map(it -> it.substring(2)).toList());
      assertThat(Machine.run(List.of("sh", "-ec", script)))
          .matches(Pattern.quote(shown).replace("\u2026", "\\E.*\\Q"));
    }
  }
}
