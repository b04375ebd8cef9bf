package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Draws random layouts that give the start an opening. Cells that are cut off from the start are
 * left all empty or all mined, as only the mine total can tell a player anything about them.
 */
final class Dealer {
  private static final int CELLS_PER_STEP = 128;

  private final int mineCount;
  private final int[] near;
  private final int[] farCells;
  private final BitSet far;
  private final BitSet cutOff;

  /** The ways to treat the cells that are cut off, as the mines in them; the likelier first. */
  private final List<BitSet> fillings = new ArrayList<>();

  Dealer(IndexedGrid grid, int mineCount, int start, Meter meter) {
    this.mineCount = mineCount;
    cutOff = grid.isPlainRectangle() ? new BitSet() : cutOffFrom(start, grid, meter);
    far = (BitSet) grid.holes().clone();
    far.or(cutOff);
    far.flip(0, grid.area());
    near = grid.neighbors(start).clone();
    far.clear(start);
    Arrays.stream(near).forEach(far::clear);
    farCells = far.stream().toArray();
    addFillings(farCells.length);
    if (fillings.isEmpty()) {
      addFillings(farCells.length + near.length);
    }
    if (fillings.isEmpty()) {
      throw new BudgetExceeded(
          "The cells that are cut off from the first click can be neither all empty nor all mined");
    }
  }

  /** What the first click would leave covered if there were no mine. */
  private static BitSet cutOffFrom(int start, IndexedGrid grid, Meter meter) {
    Rehearsal empty = new Rehearsal(grid, new BitSet(), start, new LayoutCounter(), meter);
    empty.flood();
    return empty.knowledge().unknownCells().collect(BitSet::new, BitSet::set, BitSet::or);
  }

  private void addFillings(int room) {
    int cut = cutOff.cardinality();
    if (mineCount <= room) {
      fillings.add(new BitSet());
    }
    if (cut > 0 && cut <= mineCount && mineCount - cut <= room) {
      // On a board that is more than half mines, a full part is nearer to the rest.
      fillings.add(2 * mineCount > room + cut ? 0 : fillings.size(), cutOff);
    }
  }

  /** The cells whose mines may be moved. The caller must not change the set. */
  BitSet movable() {
    return far;
  }

  /** Replaces the mines. Each round takes its turn among the ways to fill what is cut off. */
  void deal(BitSet mines, int round, SplitMix random, Meter meter) {
    meter.spend(farCells.length / CELLS_PER_STEP);
    mines.clear();
    mines.or(fillings.get(round % fillings.size()));
    add(mines, farCells, random);
    add(mines, near, random);
  }

  private void add(BitSet mines, int[] cells, SplitMix random) {
    int count = Math.min(cells.length, mineCount - mines.cardinality());
    random.sampleToFront(cells, cells.length, count);
    for (int i = 0; i < count; i++) {
      mines.set(cells[i]);
    }
  }
}
