package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Iterator;

/**
 * Orders a board's empty cells, in linear time, for a search that cannot judge them: under most
 * rules the action is beside the marks and in the middle.
 */
public final class CellOrder {
  /** Around more marks than this a search never gets, and listing it would overrun a budget. */
  private static final int MAX_MARKS = 1024;

  private final Board board;
  private final boolean[] listed;
  private final IntList order;

  private CellOrder(Board board) {
    this.board = board;
    listed = new boolean[board.rows() * board.cols()];
    order = new IntList(listed.length);
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        listed[cell.row() * board.cols() + cell.col()] = true;
      }
    }
  }

  /** The cells beside the mover's marks, then beside the other's, then from the middle outward. */
  public static int[] busiestFirst(Board board, Mark turn) {
    CellOrder cells = new CellOrder(board);
    cells.addAround(turn);
    cells.addAround(turn.opponent());
    int radius = Math.max(board.rows(), board.cols()) / 2;
    for (int distance = 0; distance <= radius; distance++) {
      cells.addRing(board.rows() / 2, board.cols() / 2, distance);
    }
    return cells.order.toArray();
  }

  /** The reverse, which suits a player who must avoid making a line. */
  public static int[] quietestFirst(Board board, Mark turn) {
    int[] cells = busiestFirst(board, turn);
    for (int i = 0, j = cells.length - 1; i < j; i++, j--) {
      int first = cells[i];
      cells[i] = cells[j];
      cells[j] = first;
    }
    return cells;
  }

  private void addAround(Mark mark) {
    Iterator<Cell> marks = board.cellsOf(mark).iterator();
    for (int i = 0; i < MAX_MARKS && marks.hasNext(); i++) {
      Cell cell = marks.next();
      addRing(cell.row(), cell.col(), 1);
    }
  }

  private void addRing(int row, int col, int distance) {
    for (int along = -distance; along <= distance; along++) {
      add(row - distance, col + along);
      add(row + distance, col + along);
      add(row + along, col - distance);
      add(row + along, col + distance);
    }
  }

  private void add(int row, int col) {
    int index = row * board.cols() + col;
    if (row >= 0 && row < board.rows() && col >= 0 && col < board.cols() && !listed[index]) {
      listed[index] = true;
      order.add(index);
    }
  }
}
