package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a board, whose cells are numbered in row-major order. Winning sets are learned in
 * one: the whole board, unless that is huge.
 */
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
    int top = start(middle.row(), rows, board.rows());
    int left = start(middle.col(), cols, board.cols());
    return new Patch(board.rows(), board.cols(), top, left, rows, cols);
  }

  static Patch whole(Board board) {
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
  int cellOf(int move) {
    return isWhole() ? move : indexOf(move / boardCols, move % boardCols);
  }

  /** A cell's number within the patch, or -1. */
  int indexOf(int row, int col) {
    boolean inside = row >= top && row < top + rows && col >= left && col < left + cols;
    return inside ? (row - top) * cols + col - left : -1;
  }

  /** Every stretch of the longest length along a line, and whole lines down to the shortest. */
  List<int[]> lines(int shortest, int longest) {
    List<int[]> lines = new ArrayList<>();
    for (int first = 0; first < size(); first++) {
      Cell from = cellAt(first);
      // The last four steps lead to later cells. A single cell needs only one of them.
      for (Cell step : Adjacency.AROUND.steps().subList(4, longest == 1 ? 5 : 8)) {
        IntList line = new IntList(longest);
        for (int i = 0; i < longest && along(from, step, i) >= 0; i++) {
          line.add(along(from, step, i));
        }
        if (line.size() == longest || (line.size() >= shortest && along(from, step, -1) < 0)) {
          lines.add(line.toArray());
        }
      }
    }
    return lines;
  }

  private int along(Cell from, Cell step, int times) {
    return indexOf(from.row() + times * step.row(), from.col() + times * step.col());
  }
}
