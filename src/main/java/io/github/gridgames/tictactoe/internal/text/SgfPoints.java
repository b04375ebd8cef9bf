package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;

/**
 * SGF's names for cells: a letter for the column and one for the row, {@code aa} at the top left.
 */
final class SgfPoints {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  static final int MAX_SIDE = LETTERS.length();

  private SgfPoints() {}

  static String nameOf(Cell cell) {
    return "" + LETTERS.charAt(cell.col()) + LETTERS.charAt(cell.row());
  }

  /** Reads the point in {@code text[from..to)}. */
  static Cell read(Text text, int from, int to, Board board) {
    int col = to - from == 2 ? LETTERS.indexOf(text.charAt(from)) : -1;
    int row = to - from == 2 ? LETTERS.indexOf(text.charAt(from + 1)) : -1;
    if (col < 0 || row < 0) {
      throw text.error(from, "expected a point such as hh, but found " + text.quote(from, to));
    }
    Cell cell = new Cell(row, col);
    if (!board.contains(cell)) {
      String last = nameOf(new Cell(board.rows() - 1, board.cols() - 1));
      throw text.error(
          from, text.quote(from, to) + " is off the board, which runs from aa to " + last);
    }
    return cell;
  }
}
