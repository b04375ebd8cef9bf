package io.github.gridgames.tictactoe.internal.diagram;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cells in rows of marks and spaces, where a space may be a cell, a gap or an indent. */
final class SpacedGrid {
  private static final Pattern NO_WIDTH = Pattern.compile("[\t\uFEFF\u200B\u2060]");
  private static final Pattern BLANK_LINE = Pattern.compile("(?:^|\n) *+\n");

  /** From one cell to the next: programs put up to three spaces between them. */
  private static final int[] PITCHES = {1, 2, 3, 4};

  private final Drawing drawing;
  private final List<DrawnLine> rows;
  private final DrawnLine first;
  private final int side;
  private final boolean bare;
  private final boolean ragged;
  private final BitSet marked = new BitSet();

  SpacedGrid(Drawing drawing) {
    this.drawing = drawing;
    rows = drawing.rows;
    first = rows.get(0);
    side = rows.size();
    bare = first.ending() != '|' && first.ending() != '"';
    ragged = drawing.any(row -> row.length() != first.length());
    rows.forEach(row -> row.forEachSign(marked::set));
  }

  List<DrawnLine> withSigns() {
    if (ragged && drawing.any(row -> row.signs() != first.signs())) {
      return rows; // They are refused as rows of unequal length.
    }
    if (bare && mayHaveLostARow()) {
      throw drawing.doubt(first, "a blank line here may be a row of empty cells");
    }
    if (drawing.height == 0 && isFull()) {
      return rows;
    }
    int cols = bare && drawing.height == 0 ? 0 : drawing.knownCols();
    Set<List<DrawnLine>> boards = cols > 0 ? ofWidth(cols) : bare ? ofASquare() : ofAnyShape();
    String drawn = drawing.text.substring(first.start(), rows.get(side - 1).end());
    if (boards.size() != 1 || (bare && NO_WIDTH.matcher(drawn).find())) {
      throw drawing.doubt(first, "the spaces may be empty cells, gaps or an indent");
    }
    return boards.iterator().next();
  }

  private boolean mayHaveLostARow() {
    Matcher blank = BLANK_LINE.matcher(drawing.text.withPlainBlanks()).useAnchoringBounds(false);
    for (int row = 1; row < side; row++) {
      if (blank.region(rows.get(row - 1).end(), rows.get(row).start()).find()) {
        return true;
      }
    }
    return side < drawing.height && first.has("xo") && blank.find() && canRead(drawing.width);
  }

  /** Whether the marks line up as a full board, and the spaces do not make a square one instead. */
  private boolean isFull() {
    int cols = first.signs();
    boolean rival = cols != side && (side >= 3 || first.length() == 2) && canRead(side);
    boolean spare = bare ? isSlashed() && !ragged : first.ending() == '"' || !canRead(cols);
    boolean wideGaps = first.chars().trim().contains("  ") && (cols != side || side < 3);
    return isLinedUp() && !rival && !spare && !wideGaps;
  }

  private boolean isLinedUp() {
    // Pasting often loses the first line's indent, and " / " gives it none.
    boolean lostIndent = ragged && (isSlashed() || (side >= 3 && first.signs() == side));
    int from = lostIndent ? 1 : 0;
    return first.isEvenlySpaced()
        && !drawing.any(row -> !outline(row).trim().equals(outline(first).trim()))
        && rows.stream().skip(from).map(row -> outline(row).indexOf('x')).distinct().count() <= 1;
  }

  private static String outline(DrawnLine row) {
    return row.chars().replace('o', 'x');
  }

  private boolean isSlashed() {
    return first.ending() == '/' && first.chars().endsWith(" ");
  }

  private Set<List<DrawnLine>> ofWidth(int cols) {
    if (first.length() == cols) {
      return readings(cols, 0, 1);
    }
    return cols > drawing.width && drawing.mayRunOn()
        ? Set.of()
        : readings(cols, mayBeStripped() ? cols - 1 : 0, PITCHES);
  }

  /** An indent or gaps make squares of narrower boards, but hardly of one or two columns. */
  private Set<List<DrawnLine>> ofASquare() {
    boolean narrower = !marked.get(0) || isInEverySecondColumn();
    boolean doubt = isLinedUp() || (mayBeStripped() ? narrower || side < 3 : narrower && side > 3);
    return first.length() == side && side > 1 && !doubt ? readings(side, 0, 1) : Set.of();
  }

  /** In a frame, spaces part the cells if that makes a square. In quotes they never do. */
  private Set<List<DrawnLine>> ofAnyShape() {
    int length = first.length();
    boolean framed = first.ending() == '|';
    if (framed && length != side && !readings(side, 0, 2).isEmpty()) {
      return readings(side, 0, 2);
    }
    boolean padded = !marked.get(0) && marked.length() < length;
    boolean narrower = framed && (padded || isInEverySecondColumn());
    boolean mayBeFull =
        first.signs() >= 3 && first.signs() < length && isLinedUp() && canRead(first.signs());
    boolean doubt = mayBeFull || (length != side && (narrower || (side >= 3 && canRead(side))));
    return doubt ? Set.of() : readings(length, 0, 1);
  }

  private boolean isInEverySecondColumn() {
    return marked.stream().map(column -> column % 2).distinct().count() < 2;
  }

  /** Editors strip the spaces at the end of a line, and empty cells with them. */
  private boolean mayBeStripped() {
    return first.ending() == '\n' && !drawing.any(row -> row.chars().endsWith(" "));
  }

  private boolean canRead(int cols) {
    return !readings(cols, 0, PITCHES).isEmpty();
  }

  /** Up to two boards that evenly spaced columns give, if at most so many were stripped off. */
  private Set<List<DrawnLine>> readings(int cols, int stripped, int... pitches) {
    Set<List<DrawnLine>> boards = new HashSet<>();
    for (int pitch : pitches) {
      for (int right = -stripped * pitch; right <= pitch && !ragged && boards.size() < 2; right++) {
        int last = first.length() - 1 - right;
        int left = last - (cols - 1) * pitch;
        boolean centered = left == right && left <= (first.ending() == '|' ? 1 : 0);
        boolean fits = left >= 0 && (centered || (right < pitch && (bare || left == 0)));
        if (fits
            && marked.stream().allMatch(i -> i >= left && i <= last && (i - left) % pitch == 0)) {
          boards.add(rows.stream().map(row -> cellsOf(row, left, pitch, cols)).collect(toList()));
        }
      }
    }
    return boards;
  }

  private static DrawnLine cellsOf(DrawnLine row, int left, int pitch, int cols) {
    char[] cells = new char[cols];
    Arrays.fill(cells, '.');
    row.forEachSign(i -> cells[(i - left) / pitch] = row.chars().charAt(i));
    return new DrawnLine(row.start(), new String(cells), row.ending());
  }
}
