package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.noguess.LayoutSearch;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lays mines so that logic alone clears the board from the first click, which gets an opening. It
 * draws random layouts until one passes, which favors none of them; where that is hopeless, it
 * repairs one instead. Cells that are cut off from the first click are all empty or all mined, as
 * nothing else could be deduced. Immutable.
 *
 * <p>A seed repeats within a release. To keep a board for longer, keep its share code.
 */
public final class NoGuessPlacer implements MinePlacer {
  private final OptionalLong seed;
  private final Budget budget;
  private final @Nullable Reason grade;

  /** Draws afresh on each call, from a seed that nobody can foretell, for a second at most. */
  public NoGuessPlacer() {
    this(MineSolver.DEFAULT_BUDGET);
  }

  /**
   * Draws afresh on each call, from a seed that nobody can foretell.
   *
   * @param budget the most to spend on one layout
   */
  public NoGuessPlacer(Budget budget) {
    this(OptionalLong.empty(), requireNonNull(budget, "budget"), null);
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
    this(OptionalLong.of(seed), requireNonNull(budget, "budget"), null);
  }

  private NoGuessPlacer(OptionalLong seed, Budget budget, @Nullable Reason grade) {
    this.seed = seed;
    this.budget = budget;
    this.grade = grade;
  }

  /**
   * Sets how hard the boards are, as {@link MineSolver#grade} measures it from the first click.
   *
   * @param hardest {@link Reason#ONE_NUMBER} to {@link Reason#MINE_TOTAL}
   * @return a placer with the same seed and budget, whose boards have exactly that grade
   * @throws IllegalArgumentException for {@link Reason#FIRST_CLICK} or {@link Reason#GUESS}
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public NoGuessPlacer withGrade(Reason hardest) {
    if (requireNonNull(hardest, "hardest") == Reason.FIRST_CLICK || hardest == Reason.GUESS) {
      throw new IllegalArgumentException("A grade is ONE_NUMBER to MINE_TOTAL, not " + hardest);
    }
    return new NoGuessPlacer(seed, budget, hardest);
  }

  /** {@return the seed; empty if each call draws afresh} */
  public OptionalLong seed() {
    return seed;
  }

  /** {@return what {@link #withGrade} has set; empty if any grade will do} */
  public Optional<Reason> grade() {
    return Optional.ofNullable(grade);
  }

  /**
   * {@inheritDoc}
   *
   * @throws BudgetExceeded if no layout is found within the budget; some boards have none
   */
  @Override
  public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
    Meter meter = IndexedGrid.meterFor(budget, requireNonNull(grid, "grid"));
    IndexedGrid indexed = new IndexedGrid(grid, meter);
    Topology.checkMineCount(indexed.area() - indexed.holes().cardinality(), mineCount);
    int start = indexed.checkedIndexOf(firstClick);
    try {
      LayoutSearch search =
          new LayoutSearch(indexed, start, grade, seed.orElseGet(SplitMix::freshSeed), meter);
      return CellSet.of(search.find(mineCount), grid.cols());
    } catch (BudgetExceeded notFound) {
      String wanted = grade == null ? "that needs no guess" : "of the grade " + grade;
      throw new BudgetExceeded(
          String.format(
              "No layout %s was found for a %s and a mine count of %s. %s",
              wanted, grid, mineCount, notFound.getMessage()));
    }
  }

  @Override
  public boolean promisesOpening() {
    return true;
  }

  /** Returns the budget, and any seed and grade. */
  @Override
  public String toString() {
    return "NoGuessPlacer["
        + (seed.isPresent() ? "seed=" + seed.getAsLong() + ", " : "")
        + budget
        + (grade == null ? "" : ", " + grade)
        + "]";
  }
}
