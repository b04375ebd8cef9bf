package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.Reason;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Turns a layout into one that needs no guess, for boards so dense or so large that drawing never
 * would. Where a rehearsal is stuck it moves one mine at a time, onto the frontier as readily as
 * off it, so that the mines stay evenly spread and the board stays interesting.
 */
final class LayoutRepair {
  private static final int NONE = -1;
  private static final int RANDOM_PROBES = 24;

  /** Moves in a row that may fail to help before the rehearsal is given up. */
  private static final int PATIENCE = 12;

  private static final int TESTS_PER_STEP = 128;

  private final IndexedGrid grid;
  private final BitSet mines;
  private final BitSet movable;
  private final SplitMix random;
  private final Meter meter;

  /** Changes the given layout, in the movable cells only. */
  LayoutRepair(IndexedGrid grid, BitSet mines, BitSet movable, SplitMix random, Meter meter) {
    this.grid = grid;
    this.mines = mines;
    this.movable = movable;
    this.random = random;
    this.meter = meter;
  }

  /**
   * Plays a new rehearsal, and moves mines where it is stuck; true if steps up to that hard now
   * clear the layout. For {@code MINE_TOTAL} it takes the far cheaper patterns, and stops once they
   * have found every mine.
   */
  boolean attempt(Rehearsal rehearsal, Reason hardest) {
    boolean withTotal = hardest == Reason.MINE_TOTAL;
    Knowledge known = rehearsal.knowledge();
    int failures = 0;
    int changes = 0;
    while (!rehearsal.clears(withTotal ? Reason.TWO_NUMBERS : hardest)
        && !(withTotal && known.minesLeft() == 0)) {
      failures = known.changeCount() == changes ? failures + 1 : 0;
      changes = known.changeCount();
      int stuck = failures < PATIENCE ? frontierCell(known) : NONE;
      int partner = stuck == NONE ? NONE : partnerFor(stuck, known);
      if (partner == NONE) {
        moveBlockingMine(known);
        return false;
      }
      rehearsal.flip(stuck);
      rehearsal.flip(partner);
    }
    return true;
  }

  private int frontierCell(Knowledge known) {
    IntList clues = known.clues();
    int place = pick(clues.size(), i -> known.isClue(clues.get(i)));
    if (place == NONE) {
      return NONE;
    }
    int[] around = grid.neighbors(clues.get(place));
    int neighbor = pick(around.length, i -> known.isUnknown(around[i]) && movable.get(around[i]));
    return neighbor == NONE ? NONE : around[neighbor];
  }

  private int partnerFor(int cell, Knowledge known) {
    return pick(grid.area(), other -> known.isUnknown(other) && canSwap(cell, other));
  }

  /** Moves a mine at the edge of the unknown cells. That may spoil earlier steps of the play. */
  private void moveBlockingMine(Knowledge known) {
    int cell = pick(grid.area(), other -> movable.get(other) && blocksTheWay(other, known));
    if (cell == NONE) {
      return;
    }
    // Moving the mine into what is left spoils least, but only a move elsewhere ends a 50/50.
    int partner = known.isUnknown(cell) ? NONE : partnerFor(cell, known);
    partner = partner != NONE ? partner : pick(grid.area(), other -> canSwap(cell, other));
    if (partner != NONE) {
      mines.flip(cell);
      mines.flip(partner);
    }
  }

  private boolean blocksTheWay(int cell, Knowledge known) {
    if (!mines.get(cell) || !known.touchesClue(cell)) {
      return false;
    }
    for (int neighbor : grid.neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        return true;
      }
    }
    return known.isUnknown(cell);
  }

  private boolean canSwap(int cell, int other) {
    return mines.get(other) != mines.get(cell) && movable.get(other);
  }

  /** A random number below the bound that passes, or {@link #NONE}. */
  private int pick(int bound, IntPredicate test) {
    meter.spend(1);
    for (int probe = 0; probe < RANDOM_PROBES && bound > RANDOM_PROBES; probe++) {
      int number = random.nextInt(bound);
      if (test.test(number)) {
        return number;
      }
    }
    int chosen = NONE;
    for (int number = 0, passed = 0; number < bound; number++) {
      if ((number + 1) % TESTS_PER_STEP == 0) {
        meter.spend(1);
      }
      chosen = test.test(number) && random.nextInt(++passed) == 0 ? number : chosen;
    }
    return chosen;
  }
}
