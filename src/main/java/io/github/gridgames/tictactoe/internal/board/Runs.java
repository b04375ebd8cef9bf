package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import java.util.BitSet;
import java.util.List;

/** Finds unbroken runs of one mark whose length is in a range: the work of all built-in rules. */
public record Runs(int shortest, int longestOfX, int longestOfO) {
  /** Exactly five for X, and five or more for O. */
  public static final Runs RENJU = new Runs(5, 5, Integer.MAX_VALUE);

  public static Runs atLeast(int k) {
    return new Runs(k, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  public static Runs exactly(int k) {
    return new Runs(k, k, k);
  }

  public static void checkLength(int k) {
    if (k < 1) {
      throw new IllegalArgumentException("k must be at least 1, but is " + k);
    }
  }

  /** The code of the cell if a run passes through it, for a board that had none before. */
  public int ownerThrough(PackedMarks board, Cell cell) {
    int code = board.get(board.indexOf(cell));
    if (code == Stones.EMPTY) {
      return code;
    }
    boolean found =
        canShift(board, code)
            ? BitboardRuns.hasRun(board.matches(0, code), board.cols(), shortest)
            : passes(board, cell, code, 0, 1)
                || passes(board, cell, code, 1, 0)
                || passes(board, cell, code, 1, 1)
                || passes(board, cell, code, 1, -1);
    return found ? code : Stones.EMPTY;
  }

  /** The code that has a run, or that of an empty cell. X if both have, which no game reaches. */
  public int owner(PackedMarks board) {
    return exist(board, Stones.X) ? Stones.X : exist(board, Stones.O) ? Stones.O : Stones.EMPTY;
  }

  /** Whether the code has a run. */
  public boolean exist(PackedMarks board, int code) {
    return canShift(board, code)
        ? BitboardRuns.hasRun(board.matches(0, code), board.cols(), shortest)
        : !indexesOf(board, code).isEmpty();
  }

  /** Every cell of every run of the {@link #owner}. */
  public List<Cell> cells(PackedMarks board) {
    BitSet ofX = indexesOf(board, Stones.X);
    BitSet found = ofX.isEmpty() ? indexesOf(board, Stones.O) : ofX;
    return CellList.of(found.stream().toArray(), board.cols());
  }

  /** Every cell of every run of one code. Each run is measured once, from its first cell. */
  private BitSet indexesOf(PackedMarks board, int code) {
    BitSet found = new BitSet();
    for (Cell cell : board.cellsHolding(code)) {
      for (int direction = 0; direction < Direction.COUNT; direction++) {
        int down = Direction.down(direction);
        int right = Direction.right(direction);
        if (board.codeAt(cell.row() - down, cell.col() - right) != code) {
          int length = 1 + reach(board, cell, code, down, right);
          for (int i = 0; counts(code, length) && i < length; i++) {
            found.set((cell.row() + i * down) * board.cols() + cell.col() + i * right);
          }
        }
      }
    }
    return found;
  }

  private boolean canShift(PackedMarks board, int code) {
    return shortest < longest(code) && board.rows() * board.cols() <= BitboardRuns.MAX_CELLS;
  }

  private boolean passes(PackedMarks board, Cell cell, int code, int down, int right) {
    return counts(
        code, 1 + reach(board, cell, code, down, right) + reach(board, cell, code, -down, -right));
  }

  private boolean counts(int code, int length) {
    return length >= shortest && length <= longest(code);
  }

  private int longest(int code) {
    return code == Stones.X ? longestOfX : longestOfO;
  }

  private static int reach(PackedMarks board, Cell from, int code, int down, int right) {
    int steps = 1;
    while (board.codeAt(from.row() + steps * down, from.col() + steps * right) == code) {
      steps++;
    }
    return steps - 1;
  }
}
