package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.PackedMarks;
import io.github.gridgames.tictactoe.internal.text.BarredLine.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a board drawn with bars between its cells, with or without a frame and rule lines. Blank
 * cells are empty. Spaces at the end of a line never count, since editors drop them.
 */
final class BarredGrid {
  private final Text text;
  private final List<BarredLine> rows = new ArrayList<>();
  private final List<BarredLine> rules = new ArrayList<>();

  BarredGrid(Text text) {
    this.text = text;
    List<BarredLine> lines = lines();
    boolean dashesAreRules = dashesAreRules(lines);
    for (BarredLine line : lines) {
      boolean rule = line.kind() == Kind.RULE || (line.kind() == Kind.DASHES && dashesAreRules);
      (rule ? rules : rows).add(line);
    }
    if (rows.isEmpty()) {
      throw text.error(lines.get(0).start(), "the grid has rule lines, but no cells");
    }
    refuseTallCells();
  }

  static boolean isOne(Text text) {
    for (int offset = 0; offset < text.length(); offset++) {
      if (BarredLine.isBar(text.charAt(offset))) {
        return true;
      }
    }
    return false;
  }

  PackedMarks read() {
    boolean framed = isFramed();
    int cols = rows.get(0).cellCount(framed);
    if (rows.size() > PackedMarks.MAX_SIDE || cols > PackedMarks.MAX_SIDE) {
      throw text.error(
          rows.get(0).start(),
          "the grid is "
              + rows.size()
              + "x"
              + cols
              + "; the limit is "
              + PackedMarks.MAX_SIDE
              + " a side");
    }
    byte[] codes = new byte[rows.size() * cols];
    for (int row = 0; row < rows.size(); row++) {
      BarredLine line = rows.get(row);
      if (line.cellCount(framed) != cols) {
        throw text.error(
            line.end(),
            "row "
                + (row + 1)
                + " has "
                + line.cellCount(framed)
                + " cells, but the first has "
                + cols
                + "; is a '|' missing?");
      }
      for (int col = 0; col < cols; col++) {
        codes[row * cols + col] = line.code(col, framed);
      }
    }
    return PackedMarks.of(codes, cols);
  }

  private List<BarredLine> lines() {
    List<BarredLine> lines = new ArrayList<>();
    int from = 0;
    int breaks = 0;
    boolean blank = true;
    for (int offset = 0; offset <= text.length(); offset++) {
      char c = offset < text.length() ? text.charAt(offset) : '\n';
      if (c != '/' && !Text.isLineBreak(c)) {
        blank &= Text.isSpace(c);
        continue;
      }
      if (!blank) {
        add(lines, new BarredLine(text, from, offset), breaks);
        breaks = 0;
      }
      boolean secondHalfOfCrLf = c == '\n' && offset > 0 && text.charAt(offset - 1) == '\r';
      breaks += c == '/' || secondHalfOfCrLf ? 0 : 1;
      from = offset + 1;
      blank = true;
    }
    return lines;
  }

  private void add(List<BarredLine> lines, BarredLine line, int breaksBefore) {
    if (!lines.isEmpty() && breaksBefore > 1) {
      throw text.error(line.start(), "an empty line above, inside the grid; remove it");
    }
    if (lines.size() > 2 * PackedMarks.MAX_SIDE) {
      throw text.error(line.start(), "a grid may have at most " + PackedMarks.MAX_SIDE + " rows");
    }
    lines.add(line);
  }

  /**
   * Lines like {@code -|-|-} are rules only if they part all rows and nothing else explains them.
   */
  private boolean dashesAreRules(List<BarredLine> lines) {
    if (lines.size() < 3 || lines.size() % 2 == 0) {
      return false;
    }
    boolean otherEmptyCells = false;
    for (int i = 0; i < lines.size(); i++) {
      BarredLine line = lines.get(i);
      if (i % 2 == 1
          ? line.kind() != Kind.DASHES
          : line.kind() != Kind.CELLS || line.contains('-')) {
        return false;
      }
      otherEmptyCells |= i % 2 == 0 && hasEmptyCell(line, lines.get(1).isBetweenBars());
    }
    if (!otherEmptyCells) {
      throw text.error(
          lines.get(1).start(),
          "this is either a rule line or a row of empty cells; write '-+-' or '.|.'");
    }
    return true;
  }

  private static boolean hasEmptyCell(BarredLine line, boolean framed) {
    boolean inFrame = framed && line.isBetweenBars();
    for (int col = 0; col < line.cellCount(inFrame); col++) {
      if (line.code(col, inFrame) == PackedMarks.EMPTY) {
        return true;
      }
    }
    return false;
  }

  /** Drawings that give each row several lines would otherwise gain rows of empty cells. */
  private void refuseTallCells() {
    int first = rows.get(0).start();
    int last = rows.get(rows.size() - 1).start();
    long innerRules = rules.stream().filter(r -> r.start() > first && r.start() < last).count();
    // One inner rule below the first row is how Markdown draws a table.
    boolean markdown =
        innerRules == 1 && rules.size() == 1 && rules.get(0).start() < rows.get(1).start();
    boolean unevenRules = innerRules > 0 && innerRules < rows.size() - 1 && !markdown;
    boolean underlined =
        rows.stream().anyMatch(BarredLine::isUnderline)
            && rows.subList(0, rows.size() - 1).stream().anyMatch(row -> !row.contains('_'));
    if (unevenRules || underlined) {
      throw text.error(
          first, "rule lines part some rows and not others; draw each row on one line");
    }
  }

  /** Whether the outer bars are a frame, rather than the inner edges of blank cells. */
  private boolean isFramed() {
    if (!rows.stream().allMatch(BarredLine::isBetweenBars)) {
      return false;
    }
    BarredLine first = rows.get(0);
    if (!rules.isEmpty()) {
      return rules.get(0).indent() >= first.indent();
    }
    // With no rule line to tell, the indent and a square shape are all the evidence there is.
    boolean roomForBlankCell = first.indent() >= Math.max(1, first.cellWidth() - 1);
    boolean squareIfOpen = rows.size() == first.cellCount(false);
    if (rows.size() == first.cellCount(true)) {
      return true;
    }
    if (roomForBlankCell && squareIfOpen && first.indent() <= first.cellWidth()) {
      return false;
    }
    if (roomForBlankCell || (squareIfOpen && first.cellCount(true) == 1)) {
      throw text.error(
          first.start(),
          "the outer bars are either a frame or the edges of blank cells; draw rule lines, or write '.' for empty");
    }
    return true;
  }
}
