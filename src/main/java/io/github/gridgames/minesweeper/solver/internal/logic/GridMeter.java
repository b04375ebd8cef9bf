package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;

/**
 * Starts a call's meter. The solver needs memory for each cell before it searches at all, so unless
 * the budget sets a limit, a large grid gets more than the usual.
 */
public final class GridMeter {
  private static final int CELLS_PER_MEGABYTE = 4_096;

  /** Enough to follow a game on a million cells, and little enough for a heap of 128 MB. */
  private static final int MOST_EXTRA_MEGABYTES = 64;

  private GridMeter() {}

  public static Meter start(Budget budget, Grid grid) {
    Meter usual = new Meter(budget);
    long extra = Math.min(MOST_EXTRA_MEGABYTES, grid.rows() * grid.cols() / CELLS_PER_MEGABYTE);
    return extra == 0 || budget.memory().isPresent()
        ? usual
        : new Meter(budget.withMemory(usual.memory() + (extra << 20)));
  }
}
