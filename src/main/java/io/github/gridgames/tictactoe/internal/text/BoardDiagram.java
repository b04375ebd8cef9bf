package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.PackedMarks;

/** Draws a board with one character a cell, and reads such drawings. */
public final class BoardDiagram {
  public static final int MAX_LENGTH = 1 << 20;

  private BoardDiagram() {}

  public static String draw(PackedMarks board) {
    StringBuilder drawn = new StringBuilder(board.rows() * (board.cols() + 1));
    for (int row = 0; row < board.rows(); row++) {
      drawn.append(row == 0 ? "" : "\n");
      for (int col = 0; col < board.cols(); col++) {
        drawn.append(".XO".charAt(board.codeAt(row, col)));
      }
    }
    return drawn.toString();
  }

  public static PackedMarks parse(CharSequence source) {
    Text text = new Text(source, MAX_LENGTH);
    return BarredGrid.isOne(text) ? new BarredGrid(text).read() : read(text, 0, text.length());
  }

  static PackedMarks read(Text text, int from, int to) {
    Diagram diagram =
        new Diagram(
            text, from, to, PackedMarks.MAX_SIDE, PackedMarks.MAX_SIDE * PackedMarks.MAX_SIDE);
    byte[] codes = new byte[diagram.rows() * diagram.cols()];
    diagram.forEachCell((index, offset) -> codes[index] = codeAt(text, offset));
    PackedMarks board = PackedMarks.of(codes, diagram.cols());
    if (board.isFull()) {
      refuseSpacesAsCells(text, diagram);
    }
    return board;
  }

  static byte codeAt(Text text, int offset) {
    return switch (text.charAt(offset)) {
      case 'X', 'x' -> PackedMarks.X;
      case 'O', 'o' -> PackedMarks.O;
      case '.', '_', '-', '\u00B7' -> PackedMarks.EMPTY;
      case '0' -> throw text.error(offset, "'0' is the digit zero; did you mean the letter O?");
      default -> throw text.error(offset, text.quote(offset) + " is not X, O, or '.' for empty");
    };
  }

  /**
   * Where no cell is drawn as empty, marks that do not line up suggest that spaces were meant as
   * empty cells: "X O" over "XO " must not become a full 2x2 board.
   */
  private static void refuseSpacesAsCells(Text text, Diagram diagram) {
    int cols = diagram.cols();
    int[] offsets = new int[diagram.rows() * cols];
    diagram.forEachCell((index, offset) -> offsets[index] = offset);
    for (int index = cols; index < offsets.length; index++) {
      int col = index % cols;
      boolean misplaced =
          col == 0
              ? cols == 1 && indent(text, offsets[index]) != indent(text, offsets[0])
              : (offsets[index] - offsets[index - 1] > 1) != (offsets[col] - offsets[col - 1] > 1);
      if (misplaced) {
        throw text.error(
            offsets[index], "the marks do not line up; if a space is an empty cell, write '.'");
      }
    }
  }

  private static int indent(Text text, int offset) {
    int start = offset;
    while (start > 0 && Text.isSpace(text.charAt(start - 1))) {
      start--;
    }
    boolean firstOnLine = start == 0 || Text.isLineBreak(text.charAt(start - 1));
    return firstOnLine && !endsWithSlash(text, offset) ? text.column(start, offset) : 0;
  }

  private static boolean endsWithSlash(Text text, int offset) {
    int next = text.skipBlanks(offset + 1);
    return next < text.length() && text.charAt(next) == '/';
  }
}
