package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Finds unbroken runs of one mark whose length is in a range: the work of all built-in rules. */
record Runs(int shortest, int longest) {
  private static final int[] ROW_STEPS = {0, 1, 1, 1};
  private static final int[] COL_STEPS = {1, 0, 1, -1};

  static Runs atLeast(int k) {
    return new Runs(k, Integer.MAX_VALUE);
  }

  static Runs exactly(int k) {
    return new Runs(k, k);
  }

  static void checkLength(int k) {
    if (k < 1) {
      throw new IllegalArgumentException("k must be at least 1, but is " + k);
    }
  }

  /** The runs that end a game under built-in rules; empty for a user's own. */
  static Optional<Runs> of(WinStrategy rules) {
    if (rules instanceof Misere misere) {
      return of(misere.rules());
    }
    if (rules instanceof ThreeInARow three) {
      return Optional.of(atLeast(three.k()));
    }
    if (rules instanceof KInARow line) {
      return Optional.of(atLeast(line.k()));
    }
    return rules instanceof ExactlyKInARow line ? Optional.of(exactly(line.k())) : Optional.empty();
  }

  /** For a board that had no run before the cell was filled. */
  Optional<Mark> ownerThrough(Board board, Cell cell) {
    int code = board.codeAt(cell);
    if (code == PagedMarks.EMPTY) {
      return Optional.empty();
    }
    boolean byShifts = shortest < longest && board.rows() * board.cols() <= WordRuns.MAX_CELLS;
    boolean found =
        byShifts
            ? WordRuns.hasRun(board.firstWordOf(code), board.cols(), shortest)
            : passes(board, cell, code, 0, 1)
                || passes(board, cell, code, 1, 0)
                || passes(board, cell, code, 1, 1)
                || passes(board, cell, code, 1, -1);
    return found ? PagedMarks.optionalOf(code) : Optional.empty();
  }

  /** X if both marks have a run, which no game reaches. */
  Optional<Mark> owner(Board board) {
    if (!cellsOf(board, Mark.X).isEmpty()) {
      return Optional.of(Mark.X);
    }
    return cellsOf(board, Mark.O).isEmpty() ? Optional.empty() : Optional.of(Mark.O);
  }

  /** Every cell of every run of the {@link #owner}. */
  List<Cell> cells(Board board) {
    List<Cell> ofX = cellsOf(board, Mark.X);
    return ofX.isEmpty() ? cellsOf(board, Mark.O) : ofX;
  }

  /** Every cell of every run of one mark. Each run is measured once, from its first cell. */
  List<Cell> cellsOf(Board board, Mark mark) {
    int code = PagedMarks.codeOf(mark);
    BitSet found = new BitSet();
    for (Cell cell : board.cellsOf(mark)) {
      for (int direction = 0; direction < ROW_STEPS.length; direction++) {
        int down = ROW_STEPS[direction];
        int right = COL_STEPS[direction];
        if (board.codeAt(cell.row() - down, cell.col() - right) != code) {
          int length = 1 + reach(board, cell, code, down, right);
          for (int i = 0; counts(length) && i < length; i++) {
            found.set((cell.row() + i * down) * board.cols() + cell.col() + i * right);
          }
        }
      }
    }
    return CellList.of(found.stream().toArray(), board.cols());
  }

  private boolean passes(Board board, Cell cell, int code, int down, int right) {
    return counts(
        1 + reach(board, cell, code, down, right) + reach(board, cell, code, -down, -right));
  }

  private boolean counts(int length) {
    return length >= shortest && length <= longest;
  }

  private static int reach(Board board, Cell from, int code, int down, int right) {
    int steps = 1;
    while (board.codeAt(from.row() + steps * down, from.col() + steps * right) == code) {
      steps++;
    }
    return steps - 1;
  }
}
