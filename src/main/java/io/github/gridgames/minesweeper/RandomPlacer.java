package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Makes every allowed layout equally likely. With a seed, the same grid, count and first click give
 * the same layout on every JDK and in every release. A seed that people would pick can be worked
 * out from its layout, so give none where the mines must stay secret. Immutable.
 */
public final class RandomPlacer implements MinePlacer {
  private final OptionalLong seed;
  private final FirstClick rule;

  /** Draws afresh on each call, from a seed that nobody can foretell, and gives an opening. */
  public RandomPlacer() {
    this(FirstClick.OPENING);
  }

  /**
   * Draws afresh on each call, from a seed that nobody can foretell.
   *
   * @param rule what stays free of mines
   */
  public RandomPlacer(FirstClick rule) {
    this.seed = OptionalLong.empty();
    this.rule = requireNonNull(rule, "rule");
  }

  /**
   * Repeats its layouts, and gives an opening.
   *
   * @param seed any number; nearby ones give unrelated layouts
   */
  public RandomPlacer(long seed) {
    this(seed, FirstClick.OPENING);
  }

  /**
   * Repeats its layouts.
   *
   * @param seed any number; nearby ones give unrelated layouts
   * @param rule what stays free of mines
   */
  public RandomPlacer(long seed, FirstClick rule) {
    this.seed = OptionalLong.of(seed);
    this.rule = requireNonNull(rule, "rule");
  }

  // Users keep seeds, so the draws may never change: see docs/minesweeper-formats.md.
  @Override
  public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
    requireNonNull(grid, "grid").checkMineCount(mineCount);
    int click = grid.indexOf(firstClick);
    int[] near = promisesOpening() ? grid.neighbors(click) : new int[0];
    int[] far = grid.indexes();
    int farCount = 0;
    for (int index : far) {
      if (index != click && Arrays.binarySearch(near, index) < 0) {
        far[farCount++] = index;
      }
    }
    SplitMix random = new SplitMix(seed.orElseGet(SplitMix::freshSeed));
    BitSet mines = new BitSet(grid.area());
    int farMines = Math.min(mineCount, farCount);
    draw(random, far, farCount, farMines, mines);
    draw(random, near, near.length, mineCount - farMines, mines);
    return CellSet.of(mines, grid.cols());
  }

  @Override
  public boolean promisesOpening() {
    return rule == FirstClick.OPENING;
  }

  /** {@return the seed; empty if each call draws afresh} */
  public OptionalLong seed() {
    return seed;
  }

  private static void draw(SplitMix random, int[] cells, int size, int count, BitSet mines) {
    random.sampleToFront(cells, size, count);
    for (int i = 0; i < count; i++) {
      mines.set(cells[i]);
    }
  }

  /** Returns the seed, if there is one, and the rule. */
  @Override
  public String toString() {
    return "RandomPlacer["
        + (seed.isPresent() ? "seed=" + seed.getAsLong() + ", " : "")
        + rule
        + "]";
  }
}
