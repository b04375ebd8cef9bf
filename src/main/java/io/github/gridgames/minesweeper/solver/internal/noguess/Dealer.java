package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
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
  private static final int LOOK_UPS_PER_STEP = 8;

  private final int mineCount;
  private final int[] near;
  private final BitSet far;
  private final BitSet cutOff;

  /** The ways to treat the cells that are cut off, as the mines in them; the likelier first. */
  private final List<BitSet> fillings = new ArrayList<>();

  Dealer(IndexedGrid grid, int mineCount, int start, Meter meter) {
    this.mineCount = mineCount;
    cutOff = (BitSet) grid.holes().clone();
    cutOff.flip(0, grid.area());
    far = grid.isPlainRectangle() ? (BitSet) cutOff.clone() : reachable(grid, start, meter);
    cutOff.andNot(far);
    near = grid.neighbors(start);
    far.clear(start);
    Arrays.stream(near).forEach(far::clear);
    addFillings(far.cardinality());
    if (fillings.isEmpty()) {
      addFillings(far.cardinality() + near.length);
    }
    if (fillings.isEmpty()) {
      throw new BudgetExceeded(
          "The cells that are cut off from the first click can be neither all empty nor all mined");
    }
  }

  private static BitSet reachable(IndexedGrid grid, int start, Meter meter) {
    BitSet reached = new BitSet();
    IntList pending = new IntList();
    reached.set(start);
    pending.add(start);
    for (int next = 0; next < pending.size(); next++) {
      meter.spend(next % LOOK_UPS_PER_STEP == 0 ? 1 : 0);
      for (int neighbor : grid.neighbors(pending.get(next))) {
        if (!reached.get(neighbor)) {
          reached.set(neighbor);
          pending.add(neighbor);
        }
      }
    }
    return reached;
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
    int[] cells = new int[far.cardinality()];
    meter.spend(cells.length / CELLS_PER_STEP);
    for (int i = 0, cell = -1; i < cells.length; i++) {
      cell = far.nextSetBit(cell + 1);
      cells[i] = cell;
    }
    mines.clear();
    mines.or(fillings.get(round % fillings.size()));
    add(mines, cells, random);
    add(mines, near.clone(), random);
  }

  private void add(BitSet mines, int[] cells, SplitMix random) {
    int count = Math.min(cells.length, mineCount - mines.cardinality());
    random.sampleToFront(cells, cells.length, count);
    for (int i = 0; i < count; i++) {
      mines.set(cells[i]);
    }
  }
}
