package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;

/** The part of a board in which winning sets are learned: all of it, unless it is huge. */
public record Patch(int boardRows, int boardCols, int top, int left, int rows, int cols) {
  static final int MAX_WHOLE = 1024;
  private static final int SIDE = 24;

  /** A patch moves in steps of this many cells, so that what was learned serves for a while. */
  private static final int STRIDE = 8;

  public static Patch around(Board board) {
    if (board.rows() * board.cols() <= MAX_WHOLE) {
      return whole(board);
    }
    List<Cell> marks =
        board.cellsOf(Mark.X).isEmpty() ? board.cellsOf(Mark.O) : board.cellsOf(Mark.X);
    Cell middle =
        marks.isEmpty()
            ? new Cell(board.rows() / 2, board.cols() / 2)
            : marks.get(marks.size() / 2);
    int rows = Math.min(SIDE, board.rows());
    int cols = Math.min(SIDE, board.cols());
    return new Patch(
        board.rows(),
        board.cols(),
        start(middle.row(), rows, board.rows()),
        start(middle.col(), cols, board.cols()),
        rows,
        cols);
  }

  private static Patch whole(Board board) {
    return new Patch(board.rows(), board.cols(), 0, 0, board.rows(), board.cols());
  }

  private static int start(int middle, int length, int whole) {
    int snapped = middle / STRIDE * STRIDE + STRIDE / 2 - length / 2;
    return Math.max(0, Math.min(whole - length, snapped));
  }

  public boolean isWhole() {
    return rows == boardRows && cols == boardCols;
  }

  public int size() {
    return rows * cols;
  }

  int boardSize() {
    return boardRows * boardCols;
  }

  /** The number within the whole board of a cell of the patch. */
  int moveOf(int cell) {
    return isWhole() ? cell : (top + cell / cols) * boardCols + left + cell % cols;
  }

  Board emptyBoard() {
    return new Board(boardRows, boardCols);
  }

  Cell cellAt(int index) {
    return new Cell(top + index / cols, left + index % cols);
  }

  /** The number within the patch of a cell of the whole board, or -1. */
  public int cellOf(int move) {
    return isWhole() ? move : indexOf(move / boardCols, move % boardCols);
  }

  /** A cell's number within the patch, or -1. */
  int indexOf(int row, int col) {
    boolean inside = row >= top && row < top + rows && col >= left && col < left + cols;
    return inside ? (row - top) * cols + col - left : -1;
  }
}
