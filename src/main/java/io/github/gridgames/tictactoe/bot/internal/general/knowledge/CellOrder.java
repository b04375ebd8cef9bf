package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Orders a board's cells, in linear time, for a search that cannot judge them: under most rules the
 * action is beside the marks and in the middle.
 */
public final class CellOrder {
  /** No search gets to the cells around more marks, and listing them would overrun a budget. */
  private static final int MAX_MARKS = 1024;

  /** On a huge board a search sees only the first cells, so more lie around the marks. */
  private static final int REACH_ON_A_HUGE_BOARD = 4;

  private final Board board;
  private final BitSet listed = new BitSet();
  private final IntList order = new IntList();

  private CellOrder(Board board) {
    this.board = board;
  }

  /**
   * The cells beside the mover's marks, then beside the other's, then from the middle outward; or
   * the reverse, which suits a player who must avoid making a line.
   */
  public static int[] of(InProgress state, boolean quietestFirst) {
    Board board = state.board();
    CellOrder cells = new CellOrder(board);
    int reach = board.rows() * board.cols() > Patch.MAX_WHOLE ? REACH_ON_A_HUGE_BOARD : 1;
    for (int distance = 1; distance <= reach; distance++) {
      cells.addAround(state.turn(), distance);
      cells.addAround(state.turn().opponent(), distance);
    }
    for (int distance = 0; distance <= Math.max(board.rows(), board.cols()) / 2; distance++) {
      cells.addRing(board.rows() / 2, board.cols() / 2, distance);
    }
    int[] order = new int[cells.order.size()];
    Arrays.setAll(order, i -> cells.order.get(quietestFirst ? order.length - 1 - i : i));
    return order;
  }

  private void addAround(Mark mark, int distance) {
    board.cellsOf(mark).stream()
        .limit(MAX_MARKS)
        .forEach(at -> addRing(at.row(), at.col(), distance));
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
    if (row >= 0 && row < board.rows() && col >= 0 && col < board.cols() && !listed.get(index)) {
      listed.set(index);
      order.add(index);
    }
  }
}
