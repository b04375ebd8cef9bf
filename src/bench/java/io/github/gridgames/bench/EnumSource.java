package io.github.gridgames.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Writes a tuner's results into the library's source. */
public final class EnumSource {
  private EnumSource() {}

  /** Replaces the argument of each constant. */
  public static <E extends Enum<E>> void rewrite(Class<E> type, Function<E, String> values)
      throws IOException {
    Path file = Path.of("src/main/java", type.getName().replace('.', '/') + ".java");
    String source = Files.readString(file);
    for (E constant : type.getEnumConstants()) {
      source =
          source.replaceFirst(
              "  " + constant + "\\(.*\\)", "  " + constant + "(" + values.apply(constant) + ")");
    }
    Files.writeString(file, source);
    System.out.println("wrote " + file);
  }
}
