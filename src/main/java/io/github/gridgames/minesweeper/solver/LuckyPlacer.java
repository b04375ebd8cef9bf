package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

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
    double[] risks = count.riskByCell(known);
    if (known.unknownCells().anyMatch(cell -> risks[cell] == 0)) {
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
    count.drawFrontier(known, random);
    Set<Cell> drawn = withInterior(known, view, random);
    return spared.stream().anyMatch(mines::contains) ? drawn : mines;
  }

  /** The known mines, and the rest at random among the cells that are still unknown. */
  private static Set<Cell> withInterior(Knowledge known, PlayerView view, SplitMix random) {
    Grid grid = view.grid();
    BitSet mines = new BitSet();
    IntList interior = new IntList();
    for (Cell cell : grid.cells()) {
      int place = cell.row() * grid.cols() + cell.col();
      // The knowledge of a large view leaves out most cells that no number touches.
      int index = known.grid().indexOf(cell);
      if (index < 0 ? view.tile(cell).kind() != Tile.Kind.OPEN : known.isUnknown(index)) {
        interior.add(place);
      } else if (index >= 0 && known.isMine(index)) {
        mines.set(place);
      }
    }
    int[] places = interior.toArray();
    random.sampleToFront(places, places.length, known.minesLeft());
    Arrays.stream(places, 0, known.minesLeft()).forEach(mines::set);
    return CellSet.of(mines, grid.cols());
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
