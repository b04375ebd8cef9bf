package io.github.gridgames.tictactoe.internal.diagram;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the blank cells that bars bound. */
final class BarredGrid {
  private static final Pattern TWO_IN_A_CELL = Pattern.compile("[xo.-][ _]*+[xo.-]");
  private static final Pattern UNDERLINED = Pattern.compile("[xo_]_\\|_");
  private static final Pattern ONE_CELL = Pattern.compile(" *+\\|( ?)[xo ]?\\1\\| *+");

  private final Drawing drawing;
  private final List<DrawnLine> rows;
  private final DrawnLine last;
  private final String[] parts;
  private final int bars;
  private final boolean bareLeft;
  private final boolean bareRight;
  private final boolean bothBare;

  BarredGrid(Drawing drawing) {
    this.drawing = drawing;
    rows = drawing.rows;
    last = rows.get(rows.size() - 1);
    parts = last.chars().split("\\|", -1);
    bars = parts.length - 1;
    bareLeft = !drawing.any(row -> !row.chars().trim().startsWith("|"));
    bareRight = !drawing.any(row -> !row.chars().trim().endsWith("|"));
    bothBare = bareLeft && bareRight;
  }

  /** Whether the underscores are no signs, but lines under the rows, as in {@code _X_|___}. */
  static boolean isUnderlined(Drawing drawing) {
    if (!drawing.has("_") || !drawing.has("|") || drawing.any(BarredGrid::hasTwoInACell)) {
      return false;
    }
    DrawnLine last = drawing.rows.get(drawing.rows.size() - 1);
    if (!last.has("_")) {
      return drawing.innerRules(0) == 0 && drawing.any(row -> row.signs() != last.signs());
    }
    return UNDERLINED.matcher(last.chars()).find() && last.signs() != drawing.rows.size();
  }

  private static boolean hasTwoInACell(DrawnLine row) {
    return TWO_IN_A_CELL.matcher(row.chars()).find();
  }

  List<DrawnLine> withSigns() {
    refuseExtraLines();
    int firstBars = rows.get(0).count('|');
    for (DrawnLine row : rows) {
      if (row.count('|') != firstBars) {
        String found = "this row has " + row.count('|') + " '|', but the first has " + firstBars;
        throw drawing.text.error(row.end(), found);
      }
    }
    if (isFrameAlone()) {
      rows.replaceAll(BarredGrid::insideOf);
      return new SpacedGrid(drawing).withSigns();
    }
    int known = drawing.knownCols() > 0 ? drawing.knownCols() : ruledCols();
    int cols = known > 0 ? known : colsByShape();
    if (cols == 0 || (cols == bars && bothBare && hasRoom(0))) {
      throw drawing.doubt(
          rows.get(0), "the outer bars are either a frame or the edges of blank cells");
    }
    int from = bareLeft && cols <= bars ? 1 : 0;
    int to = bareRight && bars + 1 - from > cols ? bars : bars + 1;
    rows.replaceAll(row -> cellsOf(row, from, to));
    return rows;
  }

  /** A header, or a row drawn on several lines, would otherwise become a row of empty cells. */
  private void refuseExtraLines() {
    boolean header = rows.get(0).signs() == 0 && (rows.size() > 3 || rows.size() == bars);
    boolean tall =
        drawing.hasUnevenRules()
            ? header || drawing.innerRules(1) > 0
            : drawing.has("_") && drawing.any(row -> !row.has("_") && !row.equals(last));
    if (tall && rows.size() != drawing.height) {
      throw drawing.text.error(
          rows.get(0).start(),
          "rule lines part some rows and not others; draw each row on one line, or write '.'");
    }
  }

  /** Whether two bars hold whole rows, rather than a column of cells. */
  private boolean isFrameAlone() {
    if (bars != 2 || !bothBare || ruledCols() == 3) {
      return false;
    }
    int cols = drawing.knownCols() > 0 ? drawing.knownCols() : rows.size();
    boolean packed = parts[1].length() == cols && drawing.innerRules(0) == 0;
    return packed || drawing.any(row -> !ONE_CELL.matcher(row.chars()).matches());
  }

  private static DrawnLine insideOf(DrawnLine row) {
    int from = row.chars().indexOf('|') + 1;
    return new DrawnLine(row.start() + from, row.chars().split("\\|", -1)[1], '|');
  }

  /** An outer bar with no mark beyond it is a frame or the edge of blank cells. 0 if in doubt. */
  private int colsByShape() {
    int side = rows.size();
    boolean opensLeft = !bareLeft || hasRoom(0);
    if (side == bars + 1) {
      return opensLeft && !(bothBare && parts[0].length() > parts[1].length()) ? side : 0;
    }
    if (side == bars && side >= 3 && (bareLeft || bareRight)) {
      return 0; // It may be a square with a bar before or after each cell.
    }
    if (bothBare) {
      return side == bars - 1 || !opensLeft ? bars - 1 : 0;
    }
    return opensLeft && (!bareRight || hasRoom(bars)) ? bars + 1 : 0;
  }

  /** Whether a blank cell would fit beyond an outer bar. */
  private boolean hasRoom(int part) {
    return parts[part].length() >= Math.max(1, bars > 1 ? parts[1].length() - 1 : 0);
  }

  /** How many columns the junctions of a rule line such as {@code ---+---} show, or else 0. */
  private int ruledCols() {
    for (DrawnLine rule : drawing.rules) {
      if (rule.count('+') + rule.count('|') == bars) {
        return rule.chars().replace(" ", "").replaceAll("[-_=]+", "=").length() - bars;
      }
    }
    return 0;
  }

  private DrawnLine cellsOf(DrawnLine row, int from, int to) {
    if (hasTwoInACell(row)) {
      throw drawing.text.error(row.start(), "two marks in one cell of this row; is a '|' missing?");
    }
    StringBuilder cells = new StringBuilder();
    for (String part : Arrays.copyOfRange(row.chars().split("\\|", -1), from, to)) {
      cells.append(part.contains("x") ? 'x' : part.contains("o") ? 'o' : '.');
    }
    // A row of bars alone has more cells than characters, and its end must stay in the text.
    int start = Math.max(0, Math.min(row.start(), row.end() - cells.length()));
    return new DrawnLine(start, cells.toString(), row.ending());
  }
}
