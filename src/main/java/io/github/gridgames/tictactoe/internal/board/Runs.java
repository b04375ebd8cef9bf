package io.github.gridgames.tictactoe.internal.board;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds unbroken runs of one mark whose length is in a range: the work of all built-in rules. */
public record Runs(int shortest, int longestOfX, int longestOfO) {
  /** Exactly five for X, and five or more for O. */
  public static final Runs RENJU = new Runs(5, 5, Integer.MAX_VALUE);

  /** Longer lines and rows could be shifted by a whole word, which Java takes for no shift. */
  private static final int MAX_SHIFT = 32;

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
            ? Shifts.hasRun(board, code, shortest)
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
    return canShift(board, code) ? Shifts.hasRun(board, code, shortest) : find(board, code, null);
  }

  /** Every cell of every run of the {@link #owner}. */
  public CellMask cells(PackedMarks board) {
    int code = exist(board, Stones.X) ? Stones.X : Stones.O;
    long[] words = new long[board.words()];
    find(board, code, words);
    return CellMask.of(board, words);
  }

  /** Whether the code has a run. If it is given words, it sets the cells of all runs in them. */
  private boolean find(PackedMarks board, int code, long @Nullable [] words) {
    boolean found = false;
    for (int word = 0; word < board.words() && (words != null || !found); word++) {
      long cells = board.matches(word, code);
      for (int direction = 0; direction < Direction.COUNT && cells != 0; direction++) {
        int stride = Direction.down(direction) * board.cols() + Direction.right(direction);
        // A sieve that ignores the edges leaves few cells at which a run may begin.
        long starts = cells;
        for (int i = 1; i < Math.min(shortest, PackedMarks.MAX_SIDE) && starts != 0; i++) {
          starts &= board.matchesFrom(word * Long.SIZE + i * stride, code);
        }
        for (; starts != 0; starts &= starts - 1) {
          int first = word * Long.SIZE + Long.numberOfTrailingZeros(starts);
          int length = lengthFrom(board, board.cellAt(first), code, direction);
          found |= counts(code, length);
          for (int i = 0; words != null && counts(code, length) && i < length; i++) {
            words[(first + i * stride) / Long.SIZE] |= 1L << (first + i * stride);
          }
        }
      }
    }
    return found;
  }

  /** The length of the run that begins at a cell, or 0 if it began before. */
  private static int lengthFrom(PackedMarks board, Cell cell, int code, int direction) {
    int down = Direction.down(direction);
    int right = Direction.right(direction);
    return board.codeAt(cell.row() - down, cell.col() - right) == code
        ? 0
        : 1 + reach(board, cell, code, down, right);
  }

  private boolean canShift(PackedMarks board, int code) {
    return shortest < longest(code) && board.isOneWord() && (shortest | board.cols()) < MAX_SHIFT;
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

  /** The run of the other code that leads from beside a cell up to the code. */
  public static List<Cell> flanked(PackedMarks board, Cell cell, Cell step, int code) {
    int index = board.indexOf(cell);
    int down = requireNonNull(step, "step").row();
    int right = step.col();
    if (down == 0 && right == 0) {
      throw new IllegalArgumentException("A step must lead to another cell, but is " + step);
    }
    int length = reach(board, cell, Stones.X + Stones.O - code, down, right);
    int end = length + 1;
    if (length == 0 || board.codeAt(cell.row() + end * down, cell.col() + end * right) != code) {
      return CellList.NONE;
    }
    int stride = down * board.cols() + right;
    int[] run = new int[length];
    for (int i = 0; i < length; i++) {
      run[i] = index + stride * (stride > 0 ? i + 1 : length - i);
    }
    return CellList.of(run, board.cols());
  }

  /** How many cells in a row hold the code, after a cell and not counting it. */
  private static int reach(PackedMarks board, Cell from, int code, int down, int right) {
    int steps = 1;
    while (board.codeAt(from.row() + steps * down, from.col() + steps * right) == code) {
      steps++;
    }
    return steps - 1;
  }
}
