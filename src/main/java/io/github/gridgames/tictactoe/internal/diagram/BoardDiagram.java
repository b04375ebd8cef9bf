package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Draws a board, and reads the drawings that people make of one. Where a text has a sign for empty,
 * only the signs count. Where its empty cells are blank, {@link BarredGrid} or {@link SpacedGrid}
 * finds what bounds them, and redraws them with signs.
 */
public final class BoardDiagram {
  public static final int MAX_SIDE = 256;

  private static final String SYMBOLS = ".XO";
  private static final int MAX_LENGTH = 1 << 20;
  private static final int LETTERS = 26;

  /**
   * What a diagram shows.
   *
   * @param codes in row-major order: 0 for empty, 1 for X and 2 for O
   * @param cols the width
   */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared.
  public record Cells(byte[] codes, int cols) {}

  private BoardDiagram() {}

  /** Draws the board whose cells have these codes, by their row-major index. */
  public static String draw(int rows, int cols, IntUnaryOperator codes) {
    StringBuilder drawn = new StringBuilder(rows * (cols + 1));
    for (int row = 0; row < rows; row++) {
      drawn.append(row == 0 ? "" : "\n");
      for (int col = 0; col < cols; col++) {
        drawn.append(SYMBOLS.charAt(codes.applyAsInt(row * cols + col)));
      }
    }
    return drawn.toString();
  }

  /** The letters of a column, from 0: a to z, then aa, ab and so on. */
  public static String columnName(int col) {
    String first = col < LETTERS ? "" : String.valueOf((char) ('a' + col / LETTERS - 1));
    return first + (char) ('a' + col % LETTERS);
  }

  public static Cells parse(CharSequence source) {
    return parse(source, 0, 0);
  }

  /** Takes a size that a board can have, or zeros for none. */
  public static Cells parse(CharSequence source, int rows, int cols) {
    Text text = new Text(source, MAX_LENGTH);
    Drawing drawing = new Drawing(text, rows, cols);
    List<DrawnLine> lines = drawing.withSigns();
    ByteBuffer codes = ByteBuffer.allocate(lines.stream().mapToInt(DrawnLine::signs).sum());
    for (DrawnLine line : lines) {
      line.forEachSign(i -> codes.put((byte) ("xo".indexOf(line.chars().charAt(i)) + 1)));
    }
    int cells = codes.capacity();
    if (drawing.mayRunOn() && rows == 0) {
      refuseRowsThatRunOn(text, lines.get(0), cells);
    }
    int width = drawing.mayRunOn() && rows > 0 ? cols : widthOf(text, lines);
    if (rows > 0 && (cells != rows * cols || width != cols)) {
      String found =
          drawing.mayRunOn()
              ? "has " + Plural.count(cells, "cell")
              : "is " + lines.size() + "x" + width;
      throw text.error(
          lines.get(0).start(), "the diagram " + found + ", but the size is " + rows + "x" + cols);
    }
    if (drawing.labelledCols > 0 && width != drawing.labelledCols) {
      String found = "the rows have " + Plural.count(width, "cell");
      throw text.error(
          lines.get(0).start(), found + ", but the labels name " + drawing.labelledCols);
    }
    return new Cells(codes.array(), width);
  }

  /** Cells that would fill a square board are one row only as {@link #draw} writes it. */
  private static void refuseRowsThatRunOn(Text text, DrawnLine line, int cells) {
    String advice = "; end each row with '/'" + Drawing.OR_GIVE_THE_SIZE;
    int side = (int) Math.sqrt(cells);
    String drawn = text.substring(line.start(), line.end()).replaceAll("[^!-~]", " ").trim();
    boolean asDrawn = cells <= MAX_SIDE && drawn.matches("[XO.]{" + cells + "}");
    if (side >= 3 && side * side == cells && !asDrawn) {
      String square = side + "x" + side + " board";
      throw text.error(line.start(), cells + " cells are either one line or a " + square + advice);
    }
    if (!line.isEvenlySpaced()) {
      throw text.error(line.start(), "the cells of this line are spaced unevenly" + advice);
    }
  }

  /** Refuses rows that are no rectangle within the limits. */
  private static int widthOf(Text text, List<DrawnLine> rows) {
    RowCounter size = new RowCounter(text, MAX_SIDE, MAX_SIDE * MAX_SIDE);
    for (DrawnLine row : rows) {
      IntPredicate isCellAt = offset -> row.hasSignAt(offset - row.start());
      size.addRow(row.start(), row.end(), isCellAt, "write '.' for each empty cell");
    }
    return size.cols();
  }
}
