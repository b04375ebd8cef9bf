package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.noguess.LayoutRepair;
import io.github.gridgames.minesweeper.solver.internal.noguess.Rehearsal;
import io.github.gridgames.minesweeper.solver.internal.noguess.Swaps;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Lays mines so that logic alone clears the board from the first click, which gets an opening. It
 * draws random layouts until one passes, which favors none of them; where that is hopeless, it
 * repairs one instead. Immutable.
 *
 * <p>A seed repeats within a release. To keep a board for longer, keep its share code.
 */
public final class NoGuessPlacer implements MinePlacer {
  /** One Expert board in six passes, so this many draws all fail for one board in thousands. */
  private static final int DRAWS_PER_ROUND = 48;

  /** Caps the draws on large or tangled boards, in steps so that a seed repeats on any machine. */
  private static final int DRAW_STEPS_PER_ROUND = 40_000;

  private static final int REPAIRS_PER_ROUND = 400;

  private final OptionalLong seed;
  private final Budget budget;

  /** Draws afresh on each call, for a second at most. */
  public NoGuessPlacer() {
    this(OptionalLong.empty(), MineSolver.DEFAULT_BUDGET);
  }

  /**
   * Repeats its layouts, and looks for a second at most.
   *
   * @param seed any number
   */
  public NoGuessPlacer(long seed) {
    this(seed, MineSolver.DEFAULT_BUDGET);
  }

  /**
   * Repeats its layouts.
   *
   * @param seed any number
   * @param budget the most to spend on one layout
   */
  public NoGuessPlacer(long seed, Budget budget) {
    this(OptionalLong.of(seed), requireNonNull(budget, "budget"));
  }

  private NoGuessPlacer(OptionalLong seed, Budget budget) {
    this.seed = seed;
    this.budget = budget;
  }

  /**
   * {@inheritDoc}
   *
   * @throws BudgetExceeded if no layout is found within the budget; some boards have none
   */
  @Override
  public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
    Meter meter = new Meter(budget);
    SplitMix random = new SplitMix(seed.orElseGet(SplitMix::freshSeed));
    IndexedGrid indexed = new IndexedGrid(requireNonNull(grid, "grid"));
    try {
      while (true) {
        BitSet mines = new BitSet();
        if (draw(indexed, mineCount, firstClick, random, meter, mines)
            || mend(new LayoutRepair(indexed, mines, indexed.indexOf(firstClick), random, meter))) {
          return CellSet.of(mines, grid.cols());
        }
      }
    } catch (BudgetExceeded notFound) {
      throw new BudgetExceeded(
          "No layout that needs no guess was found for a "
              + grid
              + " and a mine count of "
              + mineCount
              + " within the budget of "
              + budget);
    }
  }

  @Override
  public boolean promisesOpening() {
    return true;
  }

  /** Leaves the last layout drawn in {@code mines}, and returns whether it passed. */
  private static boolean draw(
      IndexedGrid grid, int mineCount, Cell start, SplitMix random, Meter meter, BitSet mines) {
    LayoutCounter counter = new LayoutCounter(grid);
    Meter effort = meter.atMost(DRAW_STEPS_PER_ROUND);
    try {
      for (int draw = 0; draw < DRAWS_PER_ROUND; draw++) {
        mines.clear();
        MinePlacer placer = new RandomPlacer(random.nextLong());
        mines.or(grid.bitsOf(placer.place(grid.source(), mineCount, start)));
        int first = grid.indexOf(start);
        if (!Swaps.anyUnseen(grid, mines, first, effort)
            && new Rehearsal(grid, mines, first, effort).clearsByLogic(counter)) {
          return true;
        }
      }
      return false;
    } catch (BudgetExceeded tooSlow) {
      return false;
    }
  }

  private static boolean mend(LayoutRepair repair) {
    for (int attempt = 0; attempt < REPAIRS_PER_ROUND; attempt++) {
      if (repair.mend()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the seed, if there is one, and the budget. */
  @Override
  public String toString() {
    return "NoGuessPlacer["
        + (seed.isPresent() ? "seed=" + seed.getAsLong() + ", " : "")
        + budget
        + "]";
  }
}
