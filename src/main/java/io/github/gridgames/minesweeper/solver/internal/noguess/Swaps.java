package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import java.util.BitSet;

/**
 * Looks for a mine that could trade places with a safe neighbor without changing any other number.
 * No logic can tell such a layout from its twin, and seeing that is far cheaper than playing it.
 */
final class Swaps {
  private static final int COMPARISONS_PER_STEP = 256;

  private Swaps() {}

  /** The start is known to be safe, so it trades with nothing. */
  static boolean anyUnseen(IndexedGrid grid, BitSet mines, int start, Meter meter) {
    int comparisons = 0;
    for (int mine = mines.nextSetBit(0); mine >= 0; mine = mines.nextSetBit(mine + 1)) {
      int[] around = grid.neighbors(mine);
      comparisons += 1 + around.length * around.length;
      meter.spend(comparisons / COMPARISONS_PER_STEP);
      comparisons %= COMPARISONS_PER_STEP;
      for (int safe : around) {
        if (!mines.get(safe) && safe != start && isUnseen(grid, mines, mine, safe)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Walks both neighbor lists, which are in order, for a third safe cell that is in just one. */
  private static boolean isUnseen(IndexedGrid grid, BitSet mines, int mine, int safe) {
    int[] first = grid.neighbors(mine);
    int[] second = grid.neighbors(safe);
    for (int i = 0, j = 0; i < first.length || j < second.length; ) {
      int ofFirst = i < first.length ? first[i] : Integer.MAX_VALUE;
      int ofSecond = j < second.length ? second[j] : Integer.MAX_VALUE;
      int cell = Math.min(ofFirst, ofSecond);
      if (ofFirst != ofSecond && cell != safe && !mines.get(cell)) {
        return false;
      }
      i += ofFirst == cell ? 1 : 0;
      j += ofSecond == cell ? 1 : 0;
    }
    return true;
  }
}
