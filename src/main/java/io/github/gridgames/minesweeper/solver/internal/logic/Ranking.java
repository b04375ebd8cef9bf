package io.github.gridgames.minesweeper.solver.internal.logic;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Sorts cells by a score without boxing them, as a look-ahead does that thousands of times. */
public final class Ranking {
  private Ranking() {}

  /** No score may be negative. Cells whose scores agree to seven digits keep row-major order. */
  public static IntStream highestFirst(IntStream cells, IntToDoubleFunction score) {
    // Floats from 0 up are in the same order as their bits.
    return cells
        .mapToLong(cell -> keyOf(-Float.floatToIntBits((float) score.applyAsDouble(cell)), cell))
        .sorted()
        .mapToInt(key -> (int) key);
  }

  private static long keyOf(long rank, int cell) {
    return (rank << Integer.SIZE) | cell;
  }
}
