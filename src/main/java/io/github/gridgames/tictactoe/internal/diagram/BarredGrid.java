package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the cells of a board drawn with bars between them, with or without a frame and rule lines.
 * Blank cells are empty. Spaces at the end of a line never count, since editors drop them.
 */
final class BarredGrid {
  private final Text text;
  private final List<DrawnLine> rows = new ArrayList<>();
  private final List<DrawnLine> rules = new ArrayList<>();

  BarredGrid(Text text, List<DrawnLine> lines) {
    this.text = text;
    boolean dashesAreRules = dashesAreRules(lines);
    for (DrawnLine line : lines) {
      (isRule(line) || (dashesAreRules && isDashes(line)) ? rules : rows).add(line);
    }
    rows.forEach(row -> DrawnRow.checkSymbols(text, row));
  }

  /** Takes the width that labels or the caller give, or 0. */
  List<DrawnRow> rows(int knownCols) {
    if (rows.isEmpty()) {
      return List.of();
    }
    refuseTallCells();
    DrawnLine top = rows.get(0);
    if (knownCols == 0 && isMarkdown() && top.isStrokes() && rows.size() == cellCount(top) + 1) {
      throw text.error(
          top.start(), "this is either a header or a row of empty cells; remove it, or write '.'");
    }
    int outerBars = knownCols > 0 ? rows.get(0).count('|') + 1 - knownCols : isFramed() ? 2 : 0;
    boolean left =
        (outerBars == 1 || outerBars == 2)
            && rows.stream().allMatch(row -> row.chars().startsWith("|"));
    boolean right = outerBars == 2 && rows.stream().allMatch(BarredGrid::isBetweenBars);
    return rows.stream().map(row -> cellsOf(row, left, right)).collect(Collectors.toList());
  }

  private DrawnRow cellsOf(DrawnLine line, boolean leftBar, boolean rightBar) {
    int[] cells = new int[line.count('|') + 1];
    Arrays.fill(cells, DrawnRow.BLANK);
    int col = 0;
    for (int offset : line.symbols()) {
      // In "_X_|___" the underscores draw the line under the row.
      if (line.charAt(offset) == '|') {
        col++;
      } else if (line.charAt(offset) != '_') {
        if (cells[col] != DrawnRow.BLANK) {
          throw text.error(offset, "two symbols in one cell; is a '|' missing?");
        }
        cells[col] = offset;
      }
    }
    return new DrawnRow(line, Arrays.copyOfRange(cells, leftBar ? 1 : 0, rightBar ? col : col + 1));
  }

  /** Lines like {@code -|-|-} are rules if they part all rows, and those draw empty another way. */
  private boolean dashesAreRules(List<DrawnLine> lines) {
    DrawnLine dashes = lines.stream().filter(BarredGrid::isDashes).findFirst().orElse(null);
    List<DrawnLine> others = new ArrayList<>(lines);
    others.removeIf(line -> isRule(line) || isDashes(line));
    if (dashes == null || others.stream().anyMatch(line -> line.has('-'))) {
      return false;
    }
    boolean partAllRows =
        lines.size() == 2 * others.size() - 1
            && IntStream.range(0, others.size() - 1).allMatch(i -> isDashes(lines.get(2 * i + 1)));
    int width = cellCount(dashes);
    boolean otherEmptyCells =
        others.stream().anyMatch(line -> line.count('x') + line.count('o') < width);
    if (partAllRows != otherEmptyCells) {
      throw text.error(
          dashes.start(),
          "this is either a rule line or a row of empty cells; write '-+-' or '.|.'");
    }
    return partAllRows;
  }

  /** Drawings that give each row several lines would otherwise gain rows of empty cells. */
  private void refuseTallCells() {
    int first = rows.get(0).start();
    int last = rows.get(rows.size() - 1).start();
    long innerRules = rules.stream().filter(r -> r.start() > first && r.start() < last).count();
    boolean unevenRules = innerRules > 0 && innerRules < rows.size() - 1 && !isMarkdown();
    boolean underlined =
        rows.stream().anyMatch(row -> row.hasOnly("_| ") && row.count('_') >= 2 * cellCount(row))
            && rows.subList(0, rows.size() - 1).stream().anyMatch(row -> !row.has('_'));
    if (unevenRules || underlined) {
      throw text.error(
          first, "rule lines part some rows and not others; draw each row on one line");
    }
  }

  /** A Markdown table has one rule line, below its first row. */
  private boolean isMarkdown() {
    return rules.size() == 1
        && rows.size() > 2
        && rules.get(0).start() > rows.get(0).start()
        && rules.get(0).start() < rows.get(1).start();
  }

  /** Whether the outer bars are a frame, rather than the inner edges of blank cells. */
  private boolean isFramed() {
    if (!rows.stream().allMatch(BarredGrid::isBetweenBars)) {
      return false;
    }
    DrawnLine first = rows.get(0);
    if (!rules.isEmpty()) {
      return rules.get(0).indent() >= first.indent();
    }
    // With no rule line to tell, the indent and a square shape are all the evidence there is.
    int cellWidth = first.chars().indexOf('|', 1) - 1;
    boolean roomForBlankCell = first.indent() >= Math.max(1, cellWidth - 1);
    boolean squareIfOpen = rows.size() == cellCount(first) + 2;
    if (rows.size() == cellCount(first)) {
      return true;
    }
    if (roomForBlankCell && squareIfOpen && first.indent() <= cellWidth) {
      return false;
    }
    if (roomForBlankCell || (squareIfOpen && cellCount(first) == 1)) {
      throw text.error(
          first.start(),
          "the outer bars are either a frame or the edges of blank cells; draw rule lines, or write '.' for empty");
    }
    return true;
  }

  private static boolean isRule(DrawnLine line) {
    return line.isStrokes()
        && (line.has('=') || !line.has('|') || line.count('-') > cellCount(line));
  }

  /** Whether it has one dash a cell: empty cells, or a rule line. */
  private static boolean isDashes(DrawnLine line) {
    return line.isStrokes() && !isRule(line) && line.count('-') == cellCount(line);
  }

  private static boolean isBetweenBars(DrawnLine line) {
    return line.chars().length() > 1 && line.chars().startsWith("|") && line.chars().endsWith("|");
  }

  /** The cells of a line judged alone, so that bars at both ends are a frame. */
  private static int cellCount(DrawnLine line) {
    return line.count('|') + (isBetweenBars(line) ? -1 : 1);
  }
}
