package io.github.gridgames.tictactoe.internal.board;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds unbroken runs of one mark: the work of all built-in rules.
 *
 * @param length how long a run must be
 * @param exactForX whether a longer run of X does not count
 * @param exactForO the same for O
 */
public record Runs(int length, boolean exactForX, boolean exactForO) {
  /** A step in each of the four ways in which a line can run. */
  static final Cell[] DIRECTIONS = {
    new Cell(0, 1), new Cell(1, 0), new Cell(1, 1), new Cell(1, -1)
  };

  /** Longer lines and rows could be shifted by a whole word, which Java takes for no shift. */
  private static final int MAX_SHIFT = 32;

  public static void checkLength(int k) {
    if (k < 1) {
      throw new IllegalArgumentException("k must be at least 1, but is " + k);
    }
  }

  /** The code of the cell if a run passes through it, for a board that had none before. */
  public int ownerThrough(PackedMarks board, Cell cell) {
    int index = board.indexOf(cell);
    int code = board.get(index);
    if (code == Stones.EMPTY) {
      return code;
    }
    boolean found =
        canShift(board, code)
            ? Shifts.hasRun(board, code, length)
            : (length < 4 || Shifts.mayEndThree(board, index, code)) && passes(board, cell, code);
    return found ? code : Stones.EMPTY;
  }

  /** The code that has a run, or that of an empty cell. X if both have, which no game reaches. */
  public int owner(PackedMarks board) {
    return exist(board, Stones.X) ? Stones.X : exist(board, Stones.O) ? Stones.O : Stones.EMPTY;
  }

  /** Whether the code has a run. */
  public boolean exist(PackedMarks board, int code) {
    return canShift(board, code) ? Shifts.hasRun(board, code, length) : find(board, code, null);
  }

  /** Every cell of every run of the {@link #owner}. */
  public CellMask cells(PackedMarks board) {
    long[] words = new long[board.words()];
    if (!find(board, Stones.X, words)) {
      find(board, Stones.O, words);
    }
    return CellMask.of(board, words);
  }

  /** Whether the code has a run. If it is given words, it sets the cells of all runs in them. */
  private boolean find(PackedMarks board, int code, long @Nullable [] words) {
    boolean found = false;
    for (int word = 0; word < board.words() && (words != null || !found); word++) {
      long cells = board.matches(word, code);
      for (int way = 0; way < DIRECTIONS.length && cells != 0; way++) {
        int down = DIRECTIONS[way].row();
        int right = DIRECTIONS[way].col();
        int stride = down * board.cols() + right;
        // A sieve that ignores the edges leaves few cells at which a run may begin.
        long starts = cells;
        for (int i = 1; i < Math.min(length, PackedMarks.MAX_SIDE) && starts != 0; i++) {
          starts &= board.matchesFrom(word * Long.SIZE + i * stride, code);
        }
        for (; starts != 0; starts &= starts - 1) {
          int first = word * Long.SIZE + Long.numberOfTrailingZeros(starts);
          Cell cell = board.cellAt(first);
          boolean beganBefore = board.holds(cell.row() - down, cell.col() - right, code);
          int run = beganBefore ? 0 : 1 + reach(board, cell, code, down, right);
          found |= counts(code, run);
          for (int i = 0; words != null && counts(code, run) && i < run; i++) {
            words[(first + i * stride) / Long.SIZE] |= 1L << (first + i * stride);
          }
        }
      }
    }
    return found;
  }

  private boolean canShift(PackedMarks board, int code) {
    return !isExactFor(code) && board.isOneWord() && (length | board.cols()) < MAX_SHIFT;
  }

  private boolean passes(PackedMarks board, Cell cell, int code) {
    for (Cell direction : DIRECTIONS) {
      int down = direction.row();
      int right = direction.col();
      int others = reach(board, cell, code, down, right) + reach(board, cell, code, -down, -right);
      if (counts(code, 1 + others)) {
        return true;
      }
    }
    return false;
  }

  private boolean counts(int code, int run) {
    return isExactFor(code) ? run == length : run >= length;
  }

  private boolean isExactFor(int code) {
    return code == Stones.X ? exactForX : exactForO;
  }

  /** The run of the other code that leads from beside a cell up to the code. */
  public static List<Cell> flanked(PackedMarks board, Cell cell, Cell step, int code) {
    board.indexOf(cell);
    int down = requireNonNull(step, "step").row();
    int right = step.col();
    if (down == 0 && right == 0) {
      throw new IllegalArgumentException("A step must lead to another cell, but is " + step);
    }
    int length = reach(board, cell, Stones.X + Stones.O - code, down, right);
    int end = length + 1;
    if (length == 0 || !board.holds(cell.row() + end * down, cell.col() + end * right, code)) {
      return CellList.NONE;
    }
    boolean forwards = down > 0 || (down == 0 && right > 0);
    Cell[] run = new Cell[length];
    for (int steps = 1; steps <= length; steps++) {
      run[forwards ? steps - 1 : length - steps] = cell.plus(steps * down, steps * right);
    }
    return List.of(run);
  }

  /** How many cells in a row hold the code, after a cell and not counting it. */
  private static int reach(PackedMarks board, Cell from, int code, int down, int right) {
    int steps = 1;
    while (board.holds(from.row() + steps * down, from.col() + steps * right, code)) {
      steps++;
    }
    return steps - 1;
  }
}
