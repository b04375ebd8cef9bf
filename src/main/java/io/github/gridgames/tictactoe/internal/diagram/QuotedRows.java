package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the cells of a list of quoted rows, such as {@code ["XO ", " X ", " O"]}. Quotes keep
 * spaces safe, so a space is an empty cell unless the rows have another sign for one.
 */
final class QuotedRows {
  private static final Pattern OPENING = Pattern.compile("[ \n]*+[\\[{]?[ \n]*+(?=[\"'])");
  private static final Pattern ROW = Pattern.compile("([\"'])([^\"'\n]*+)\\1[ \n]*+,?[ \n]*+");
  private static final Pattern CLOSING = Pattern.compile("[\\]}]?[ \n]*+");

  private QuotedRows() {}

  /** Empty unless the text, given also in {@link DrawnLine#plain} form, begins as such a list. */
  static Optional<List<DrawnRow>> rows(Text text, String plain) {
    Matcher matcher = OPENING.matcher(plain);
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    List<DrawnLine> lines = new ArrayList<>();
    int offset = matcher.end();
    for (matcher.usePattern(ROW);
        matcher.region(offset, plain.length()).lookingAt();
        offset = matcher.end()) {
      DrawnLine line = new DrawnLine(matcher.start(2), 0, matcher.group(2));
      DrawnRow.checkSymbols(text, line);
      DrawnLine.add(text, lines, line);
    }
    if (!matcher.usePattern(CLOSING).region(offset, plain.length()).matches()) {
      throw text.error(
          offset,
          "expected a row in quotes or the end of the list, but found "
              + text.quote(offset, plain.length()));
    }
    if (lines.stream().anyMatch(line -> line.hasSignForEmpty())) {
      return Optional.of(PlainGrid.rows(text, lines));
    }
    if (lines.stream().allMatch(QuotedRows::isSpacedMarks)) {
      throw text.error(
          lines.get(0).start() + 1,
          "the spaces either part the cells or are empty ones; remove them, or write '.'");
    }
    return Optional.of(lines.stream().map(DrawnRow::ofCharacters).collect(Collectors.toList()));
  }

  /** Whether three or more marks alternate with spaces, as in {@code X O X}. */
  private static boolean isSpacedMarks(DrawnLine line) {
    String chars = line.chars();
    return chars.length() >= 5
        && IntStream.range(0, chars.length())
            .allMatch(i -> (chars.charAt(i) == ' ') == (i % 2 == 1));
  }
}
