package io.github.gridgames.tictactoe.internal.diagram;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the cells of a board drawn with one symbol a cell, where a space is no cell. */
final class PlainGrid {
  private static final String RULE_OR_ROW = "this is either a rule line or a row of empty cells";
  private static final String WRITE_A_DOT = "if a space is an empty cell, write '.'";
  private static final Pattern SLASH_WITHIN_A_LINE = Pattern.compile("/ *+[^\n]");

  private PlainGrid() {}

  static List<DrawnRow> rows(Text text, List<DrawnLine> lines) {
    List<DrawnRow> rows = new ArrayList<>();
    for (DrawnLine line : lines) {
      if (!line.isStrokes() || !line.has('=')) {
        DrawnRow.checkSymbols(text, line);
        rows.add(DrawnRow.ofSymbols(line));
      }
    }
    refuseRuleLines(text, rows, '-');
    refuseRuleLines(text, rows, '_');
    return rows;
  }

  /** Refuses rows of one stroke, where the other rows have a different sign for empty. */
  private static void refuseRuleLines(Text text, List<DrawnRow> rows, char stroke) {
    DrawnLine strokes = null;
    boolean otherSign = false;
    for (DrawnRow row : rows) {
      DrawnLine line = row.line();
      if (!line.has(stroke)) {
        otherSign = otherSign || line.hasSignForEmpty();
      } else if (!line.hasOnly(stroke + " ")) {
        return;
      } else if (strokes == null) {
        strokes = line;
      }
    }
    if (strokes != null && otherSign) {
      throw text.error(strokes.start(), RULE_OR_ROW + "; remove it, or use one sign for empty");
    }
  }

  /** Refuses rows of strokes around or between the rows of a full square board. */
  static void refuseRuledSquare(Text text, List<DrawnRow> rows) {
    List<DrawnLine> strokes =
        rows.stream().map(DrawnRow::line).filter(DrawnLine::isStrokes).collect(toList());
    long fullRows = rows.stream().filter(row -> !row.line().hasSignForEmpty()).count();
    boolean square = fullRows >= 3 && fullRows == rows.get(0).cells().length;
    if (square && strokes.size() > 1 && fullRows + strokes.size() == rows.size()) {
      throw text.error(strokes.get(0).start(), RULE_OR_ROW + "; remove it, or write '.'");
    }
  }

  /**
   * For a rectangle in which no cell is drawn as empty. Marks that do not line up suggest that
   * spaces were meant as empty cells: "X O" over "XO " must not become a full 2x2 board.
   */
  static void refuseSpacesAsCells(Text text, List<DrawnRow> rows) {
    DrawnRow first = rows.get(0);
    // Pasting often loses the first line's indent, and spaces around a slash are no indent.
    boolean lostIndent = first.line().indent() == 0 && rows.size() == first.cells().length;
    int indent = rows.get(lostIndent ? rows.size() - 1 : 0).line().indent();
    boolean indentsCount = !SLASH_WITHIN_A_LINE.matcher(text.withPlainBlanks()).find();
    for (DrawnRow row : rows) {
      DrawnLine line = row.line();
      boolean misindented =
          indentsCount && line.start() > first.line().start() && line.indent() != indent;
      if (misindented || firstGap(row) != firstGap(first)) {
        int offset = misindented || row.cells().length < 2 ? line.start() : row.cells()[1];
        throw text.error(offset, "the marks do not line up; " + WRITE_A_DOT);
      }
      Diagram.requireEvenSpacing(text, line.start(), line.end(), WRITE_A_DOT);
    }
  }

  private static int firstGap(DrawnRow row) {
    return row.cells().length > 1 ? row.cells()[1] - row.cells()[0] : 0;
  }
}
