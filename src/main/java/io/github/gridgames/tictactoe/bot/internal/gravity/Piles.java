package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import java.util.ArrayList;
import java.util.List;

/**
 * A position of any size, on which moves are made and taken back. The sides are the opener and the
 * closer, as {@link Term} explains them, so the number of empty cells tells whose turn it is. Not
 * thread-safe.
 */
final class Piles {
  static final int OPENER = 0;
  static final int CLOSER = 1;
  private static final int NONE = -1;

  final int k;
  final int rows;
  final int cols;

  private final int[] heights;
  private final WindowCounts windows;
  private int empties;
  private long key;

  /** Takes time in proportion to the marks, times k. */
  Piles(int k, Board board, Mark turn, int[] weights) {
    rows = board.rows();
    cols = board.cols();
    this.k = k;
    heights = new int[cols];
    windows = new WindowCounts(k, rows, cols, weights);
    empties = board.emptyCells().size();
    for (Mark mark : Mark.values()) {
      int side = mark == turn ? mover() : waiter();
      for (Cell cell : board.cellsOf(mark)) {
        int level = rows - 1 - cell.row();
        windows.add(cell.col(), level, side);
        key ^= keyOf(cell.col(), level, side);
        heights[cell.col()]++;
      }
    }
  }

  int mover() {
    return empties & 1;
  }

  int waiter() {
    return 1 - mover();
  }

  int empties() {
    return empties;
  }

  long key() {
    return key;
  }

  int height(int col) {
    return heights[col];
  }

  private boolean isOpen(int col) {
    return heights[col] < rows;
  }

  /** For the opener. */
  int windowWorth() {
    return windows.worth();
  }

  /** What a move in an open column does for the mover's windows and against the other side's. */
  int gain(int col) {
    return windows.gain(col, heights[col], mover());
  }

  /** False only if neither side would win anywhere in the column. */
  boolean mayHoldThreat(int col) {
    return windows.mayHoldThreat(col);
  }

  /** Whether a side would win so many cells above the one where a mark lands in the column. */
  boolean wins(int side, int col, int above) {
    int level = heights[col] + above;
    return level < rows && windows.isThreat(col * rows + level, side);
  }

  /** The first column, from the given one on, where a side wins at once; or {@link #NONE}. */
  private int winningColumn(int side, int from) {
    for (int col = from; col < cols; col++) {
      if (wins(side, col, 0)) {
        return col;
      }
    }
    return NONE;
  }

  /** Lists the columns after which the other side cannot win at once, and returns how many. */
  int listSafe(int[] safe) {
    int block = winningColumn(waiter(), 0);
    if (block != NONE) {
      safe[0] = block;
      return wins(waiter(), block, 1) || winningColumn(waiter(), block + 1) != NONE ? 0 : 1;
    }
    int count = 0;
    for (int col = 0; col < cols; col++) {
      if (isOpen(col) && !wins(waiter(), col, 1)) {
        safe[count++] = col;
      }
    }
    return count;
  }

  /** Where no move is safe: a block if there is one, and else the first open column. */
  int lastResort() {
    int col = Math.max(0, winningColumn(waiter(), 0));
    while (!isOpen(col)) {
      col++;
    }
    return col;
  }

  /** The last two moves of the game, for a column that is not safe. */
  int[] quickLoss(int col) {
    play(col);
    int reply = winningColumn(mover(), 0);
    undo(col);
    return new int[] {col, reply};
  }

  /** Makes a move that does not win. */
  void play(int col) {
    windows.add(col, heights[col], mover());
    key ^= keyOf(col, heights[col]++, mover());
    empties--;
  }

  void undo(int col) {
    empties++;
    key ^= keyOf(col, --heights[col], mover());
    windows.remove(col, heights[col], mover());
  }

  /** Where the marks land if the columns are played in turn. */
  List<Cell> cellsOf(int... line) {
    int[] filled = heights.clone();
    List<Cell> cells = new ArrayList<>();
    for (int col : line) {
      cells.add(new Cell(rows - 1 - filled[col]++, col));
    }
    return cells;
  }

  private long keyOf(int col, int level, int side) {
    return Zobrist.ofMark(col * rows + level, side);
  }
}
