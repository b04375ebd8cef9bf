package io.github.gridgames.tictactoe.internal.diagram;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cells of a board drawn with marks and spaces alone, where a space is an empty cell. */
final class CharacterGrid {
  private static final Pattern ROW = Pattern.compile("[^/\n]++");
  private static final Pattern MARKED_ROW = Pattern.compile("(?<![^/\n]) *+[xo][^/\n]*+");

  /** Marks with the same gap between each two, and any spaces around them. */
  private static final Pattern EVENLY_SPACED =
      Pattern.compile(" *+[xo](?:( *+)[xo](?:\\1[xo])*+)? *+");

  private CharacterGrid() {}

  /**
   * The rows of a text, given also in {@link DrawnLine#plain} form, or none unless they are equally
   * long. Blank lines of another length may surround them.
   */
  static List<DrawnRow> rows(Text text, String plain) {
    Matcher marked = MARKED_ROW.matcher(plain);
    Matcher found = ROW.matcher(plain);
    if (!plain.chars().allMatch(c -> "xo /\n".indexOf(c) >= 0)) {
      return List.of();
    }
    int width = marked.find() ? lineAt(text, marked).chars().length() : 0;
    List<DrawnLine> lines = new ArrayList<>();
    while (found.find()) {
      DrawnLine line = lineAt(text, found);
      width = width == 0 ? line.chars().length() : width;
      if (width > 0 && line.chars().length() == width && hasEvenWidths(text, line)) {
        if (!lines.isEmpty() && !isRowEnd(text, lines.get(lines.size() - 1).end(), line.start())) {
          return List.of();
        }
        DrawnLine.add(text, lines, line);
      } else if (!line.hasOnly(" ") || (!line.chars().isEmpty() && touchesSlash(plain, line))) {
        return List.of();
      }
    }
    return lines.stream().map(DrawnRow::ofCharacters).collect(toList());
  }

  /**
   * Whether the spaces in these rows are cells. If every row has them in the same places, they may
   * as well part or surround the marks of a full board, as they may in any other diagram. That
   * reading stands, unless the board is square only by the other, or the rows are on one line,
   * where no indent or editor explains spaces at their ends.
   */
  static boolean areSpacesCells(Text text, List<DrawnRow> rows) {
    if (rows.size() < 2) {
      return false;
    }
    DrawnLine first = rows.get(0).line();
    if (first.chars().length() == 1 && text.charAt(first.end()) != '/') {
      return false; // A line of one space is too often just a blank line.
    }
    boolean maybeFull =
        EVENLY_SPACED.matcher(first.chars()).matches()
            && rows.stream().allMatch(row -> outline(row.line()).equals(outline(first)));
    int height = rows.size();
    int width = first.chars().length();
    boolean padded = first.chars().trim().length() < width;
    boolean onOneLine =
        text.charAt(first.end()) == '/' && rows.get(1).line().start() == first.end() + 1;
    if (maybeFull && first.has(' ') && (width == height || (padded && onOneLine))) {
      throw text.error(
          first.start() + first.chars().indexOf(' '),
          ("this is either a " + height + "x" + width + " board or a full ")
              + (height
                  + "x"
                  + first.symbols().length
                  + " one; write '.' for empty, or remove the spaces"));
    }
    return !maybeFull;
  }

  private static String outline(DrawnLine line) {
    return line.chars().replace('o', 'x');
  }

  /** A byte-order mark and the CR of a CRLF are spaces in the plain form, but no cells. */
  private static DrawnLine lineAt(Text text, Matcher row) {
    int from = row.start() == 0 && Text.isInvisible(text.charAt(0)) ? 1 : row.start();
    int to = text.charAt(row.end() - 1) == '\r' ? row.end() - 1 : row.end();
    return new DrawnLine(from, 0, row.group().substring(from - row.start(), to - row.start()));
  }

  /** A tab or a space of no width is no cell either. */
  private static boolean hasEvenWidths(Text text, DrawnLine line) {
    return text.substring(line.start(), line.end())
        .chars()
        .noneMatch(c -> c == '\t' || Text.isInvisible((char) c));
  }

  private static boolean isRowEnd(Text text, int from, int to) {
    return text.substring(from, to).matches("/|/?(\r\n|[^/ ])");
  }

  private static boolean touchesSlash(String plain, DrawnLine line) {
    return plain.startsWith("/", line.start() - 1) || plain.startsWith("/", line.end());
  }
}
