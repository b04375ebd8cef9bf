package io.github.gridgames.tictactoe.internal.diagram;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the blank cells that bars bound. */
final class BarredGrid {
  private static final Pattern BLANK_CELL = Pattern.compile("(?<![xo])(?:\\||$)");
  private static final Pattern ONE_CELL = Pattern.compile(" *+\\|( ?)[xo ]?\\1\\| *+");

  private final Drawing drawing;
  private final List<DrawnLine> rows;
  private final String[] parts;
  private final int bars;
  private final boolean bareLeft;
  private final boolean bareRight;
  private final boolean bothBare;

  BarredGrid(Drawing drawing) {
    this.drawing = drawing;
    rows = drawing.rows;
    parts = partsOf(rows.get(rows.size() - 1));
    bars = parts.length - 1;
    bareLeft = !drawing.any(row -> !row.chars().trim().startsWith("|"));
    bareRight = !drawing.any(row -> !row.chars().trim().endsWith("|"));
    bothBare = bareLeft && bareRight;
  }

  List<DrawnLine> withSigns() {
    refuseExtraLines();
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
    rows.replaceAll(row -> row.with(cellsOf(row).substring(from, to)));
    return rows;
  }

  /** A header, or a row drawn on several lines, would otherwise become a row of empty cells. */
  private void refuseExtraLines() {
    boolean header = rows.get(0).signCount() == 0 && (rows.size() > 3 || rows.size() == bars);
    boolean tall = drawing.hasUnevenRules() && (header || drawing.innerRules(1) > 0);
    if (tall && rows.size() != drawing.height) {
      throw drawing.doubt(rows.get(0), "rule lines part some rows and not others");
    }
  }

  /** Whether two bars hold whole rows, rather than a column of cells. */
  private boolean isFrameAlone() {
    if (!bothBare || drawing.any(row -> partsOf(row).length != 3) || ruledCols() == 3) {
      return false;
    }
    int cols = drawing.knownCols() > 0 ? drawing.knownCols() : rows.size();
    boolean packed = parts[1].length() == cols && drawing.innerRules(0) == 0;
    return packed || drawing.any(row -> !ONE_CELL.matcher(row.chars()).matches());
  }

  private static DrawnLine insideOf(DrawnLine row) {
    int from = row.chars().indexOf('|') + 1;
    return new DrawnLine(row.start() + from, partsOf(row)[1], '|');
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
      if (rule.chars().replaceAll("[^+|]", "").length() == bars) {
        return rule.chars().replace(" ", "").replaceAll("[-_=]+", "=").length() - bars;
      }
    }
    return 0;
  }

  /** A sign for each part of a row. */
  private String cellsOf(DrawnLine row) {
    String cells =
        BLANK_CELL.matcher(row.chars().replace(" ", "")).replaceAll(".").replace("|", "");
    if (partsOf(row).length != bars + 1 || cells.length() != bars + 1) {
      String rule = "each row needs " + bars + " '|', as the last has, and at most one mark a cell";
      throw drawing.text.error(row.start(), rule);
    }
    return cells;
  }

  private static String[] partsOf(DrawnLine row) {
    return row.chars().split("\\|", -1);
  }
}
