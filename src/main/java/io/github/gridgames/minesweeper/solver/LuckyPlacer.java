package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutDraw;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Spares a player who must guess. Where no cell is provably safe, a reveal that could be safe is
 * safe: the mines move to a layout that fits the view, each as likely as any other. So sound play
 * never loses, and a needless guess can. The mines start as a {@link RandomPlacer} lays them.
 *
 * <p>A chord's cells are judged by the view before it, in row-major order: each is spared if it can
 * be safe along with those before it.
 *
 * <p>If the budget does not suffice to tell whether a guess is needed, the click is refused with
 * {@link BudgetExceeded}, whether or not its cell is a mine. Each click takes time in proportion to
 * the grid. A seed repeats within a release. Immutable.
 */
public final class LuckyPlacer implements MinePlacer {
  private final OptionalLong seed;
  private final Budget budget;

  /** Draws afresh each time, from a seed that nobody can foretell, for a second a click at most. */
  public LuckyPlacer() {
    this(MineSolver.DEFAULT_BUDGET);
  }

  /**
   * Draws afresh each time, from a seed that nobody can foretell.
   *
   * @param budget the most to spend on one click
   */
  public LuckyPlacer(Budget budget) {
    this(OptionalLong.empty(), budget);
  }

  /**
   * Gives the same game for the same clicks, and spends a second a click at most.
   *
   * @param seed any number
   */
  public LuckyPlacer(long seed) {
    this(seed, MineSolver.DEFAULT_BUDGET);
  }

  /**
   * Gives the same game for the same clicks.
   *
   * @param seed any number
   * @param budget the most to spend on one click
   */
  public LuckyPlacer(long seed, Budget budget) {
    this(OptionalLong.of(seed), budget);
  }

  private LuckyPlacer(OptionalLong seed, Budget budget) {
    this.seed = seed;
    this.budget = requireNonNull(budget, "budget");
  }

  /** {@return the seed; empty if each call draws afresh} */
  public OptionalLong seed() {
    return seed;
  }

  @Override
  public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
    return new RandomPlacer(seed.orElseGet(SplitMix::freshSeed)).place(grid, mineCount, firstClick);
  }

  @Override
  public boolean promisesOpening() {
    return true;
  }

  @Override
  public Optional<Mover> mover() {
    return Optional.of(this::rescue);
  }

  /** Looks at the mines only at the very end, so that no refusal or delay gives them away. */
  private Set<Cell> rescue(PlayerView view, Set<Cell> mines, List<Cell> cells) {
    Meter meter = IndexedGrid.meterFor(budget, view.grid());
    Knowledge known = ViewReader.read(new IndexedGrid(view.grid(), meter), view, cells, meter);
    if (new Deducer(known).nextByPatterns() != Deducer.NONE) {
      return mines;
    }
    LayoutCounter counter = new LayoutCounter();
    LayoutCount count = counter.countOrRefuse(known, meter);
    if (provesACellSafe(count, known)) {
      return mines;
    }
    List<Cell> spared = new ArrayList<>();
    for (Cell cell : cells) {
      int index = known.grid().checkedIndexOf(cell);
      if (count.riskByCell(known)[index] < 1) {
        spared.add(cell);
        if (known.isUnknown(index)) {
          known.settle(index, false);
          count = counter.countOrRefuse(known, meter);
        }
      }
    }
    long click = 31L * view.hashCode() + cells.hashCode();
    SplitMix random = SplitMix.stream(seed.orElseGet(SplitMix::freshSeed), click);
    Set<Cell> drawn = LayoutDraw.draw(count, known, view, random, meter);
    return spared.stream().anyMatch(mines::contains) ? drawn : mines;
  }

  private static boolean provesACellSafe(LayoutCount count, Knowledge known) {
    double[] risks = count.riskByCell(known);
    return IntStream.range(0, risks.length).anyMatch(i -> known.isUnknown(i) && risks[i] == 0);
  }

  /** Returns the budget, and any seed. */
  @Override
  public String toString() {
    return "LuckyPlacer["
        + (seed.isPresent() ? "seed=" + seed.getAsLong() + ", " : "")
        + budget
        + "]";
  }
}
