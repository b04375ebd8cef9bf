package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Reads a layout that may draw its safe cells as spaces, as exercises often do. That is possible
 * only if it has no dot. Without its spaces, such a diagram has no safe cell but a start, so it can
 * mean two things only if it has one.
 */
public final class BlankCells {
  private BlankCells() {}

  /** Whether the text has a space, and no sign but those of mines, starts and holes. */
  public static boolean mayBeIn(Text text) {
    IntPredicate fits = c -> Text.isBlank((char) c) || "*sS#/".indexOf(c) >= 0;
    return charsOf(text).chars().allMatch(fits) && firstSpace(text) >= 0;
  }

  /** Reads the text with its spaces as cells, or else as spacing. */
  public static Diagram read(Text text, Function<Text, Diagram> reader) {
    Optional<Diagram> spaced =
        attempt(() -> reader.apply(text)).filter(map -> map.firstOf("s").isPresent());
    if (spaced.isEmpty()) {
      return withBlankCells(text, reader);
    }
    Optional<Diagram> blank = attempt(() -> withBlankCells(text, reader));
    if (blank.isPresent() && !onlyPads(blank.get(), spaced.get())) {
      throw text.error(
          firstSpace(text),
          "a space may be a safe cell here, or only spacing; draw safe cells as '.'");
    }
    return spaced.get();
  }

  private static Diagram withBlankCells(Text text, Function<Text, Diagram> reader) {
    int tab = charsOf(text).indexOf('\t');
    if (tab >= 0) {
      throw text.error(tab, "a tab may stand for any number of safe cells; draw them as '.'");
    }
    StringBuilder dotted = new StringBuilder(text.length());
    charsOf(text).chars().forEach(c -> dotted.append(takesRoom((char) c) ? '.' : (char) c));
    try {
      return reader.apply(new Text(dotted, text.length()));
    } catch (UnreadableText uneven) {
      String advice =
          "; with no '.' each space is a safe cell, so were spaces lost at a line's end?";
      throw new UnreadableText(uneven.line(), uneven.column(), uneven.reason() + advice);
    }
  }

  /** Whether the wide diagram is the narrow one with safe cells at the ends of its rows. */
  private static boolean onlyPads(Diagram wide, Diagram narrow) {
    int cols = narrow.size().cols();
    String signs = wide.signs();
    return wide.size().rows() == narrow.size().rows()
        && IntStream.range(0, signs.length())
            .allMatch(cell -> cell % wide.size().cols() < cols || signs.charAt(cell) == '.');
  }

  private static Optional<Diagram> attempt(Supplier<Diagram> reading) {
    try {
      return Optional.of(reading.get());
    } catch (UnreadableText makesNoSense) {
      return Optional.empty();
    }
  }

  private static int firstSpace(Text text) {
    return IntStream.range(0, text.length())
        .filter(at -> takesRoom(text.charAt(at)))
        .findFirst()
        .orElse(-1);
  }

  private static boolean takesRoom(char c) {
    return Text.isSpace(c) && !Text.isInvisible(c);
  }

  private static String charsOf(Text text) {
    return text.substring(0, text.length());
  }
}
