package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import java.util.HashMap;
import java.util.Map;

/**
 * Best play once the layouts can be listed. Revealing a cell loses the layouts with a mine there
 * and sorts the rest by the number shown; a way of playing is worth the layouts that it wins. Sets
 * of layouts are ranges of one stack.
 *
 * <p>A narrow search tries only the safest guesses after the first. That still plays every layout
 * to its end, so a result is the true worth of a way of playing, if not of the best. Not
 * thread-safe.
 */
final class Endgame {
  /** The width that leaves no guess out. */
  static final int EXACT = Region.MAX_CELLS;

  private static final int LAYOUTS_PER_STEP = 128;
  private static final int BYTES_PER_ENTRY = 64;
  private static final int MAX_ENTRIES = 1 << 20;

  private final Region region;
  private final long[] neighbors;
  private final int width;
  private final Meter meter;
  private final int layoutCount;

  /** By a 64-bit hash of a set: its wins if they are exact, and else minus an upper bound. */
  private final Map<Long, Integer> table = new HashMap<>();

  private final long maxEntries;
  private long[] stack;
  private int top;
  private int work;

  /** The width is how many guesses are tried at each turn after the first. */
  Endgame(Region region, int mines, int width, Meter meter) {
    this.width = width;
    this.region = region;
    this.meter = meter;
    neighbors = region.neighborMasks();
    stack = region.layouts(mines, meter);
    layoutCount = stack.length;
    top = layoutCount;
    maxEntries = Math.min(MAX_ENTRIES, meter.memoryLeft() / 2 / BYTES_PER_ENTRY);
    meter.reserve(maxEntries * BYTES_PER_ENTRY);
  }

  /** The best cell; if the budget runs out, one that is at least as good as the favorite. */
  int bestCell(int favorite) {
    int best = favorite;
    try {
      long uncertain = uncertainCells(0, layoutCount);
      int[] mines = minesByCell(0, layoutCount, uncertain);
      int bestWins = 0;
      long left = uncertain;
      for (int bit = region.bitOf(favorite); bit >= 0; bit = safest(left, mines)) {
        left &= ~(1L << bit);
        if (layoutCount - mines[bit] > bestWins && tellsApart(bit, 0, layoutCount, uncertain)) {
          int wins = winsAfter(bit, bestWins);
          best = wins > bestWins ? region.cellAt(bit) : best;
          bestWins = Math.max(bestWins, wins);
          left &= ~minedWith(bit, 0, layoutCount);
        }
      }
      return best;
    } catch (BudgetExceeded unfinished) {
      return best;
    }
  }

  /** The layouts that are won after a first guess; only an upper bound if at most toBeat. */
  int winsAfter(int bit, int toBeat) {
    return winsAfter(bit, 0, layoutCount, uncertainCells(0, layoutCount), toBeat);
  }

  /**
   * The layouts of a set that best play wins. A result of at most {@code toBeat} is only an upper
   * bound. {@code unread} holds the cells that may still tell the layouts apart.
   */
  private int wins(int from, int to, long unread, int toBeat) {
    int size = to - from;
    if (size == 1 || size <= toBeat) {
      return size;
    }
    charge(size);
    long uncertain = uncertainCells(from, to);
    // A cell that is safe in all of them costs nothing to read.
    for (long free = unread & ~uncertain & ~stack[from]; free != 0; free &= free - 1) {
      int bit = Long.numberOfTrailingZeros(free);
      if (tellsApart(bit, from, to, uncertain)) {
        return winsAfter(bit, from, to, uncertain | free, toBeat);
      }
    }
    return size == 2 ? 1 : winsByGuessing(from, to, uncertain, toBeat);
  }

  private int winsByGuessing(int from, int to, long uncertain, int toBeat) {
    long key = 0;
    for (int i = from; i < to; i++) {
      key += SplitMix.hash(stack[i] & uncertain);
    }
    // Sets that differ only in their certain cells are won alike, so they share a key.
    int known = table.getOrDefault(key, 0);
    if (known > 0 || (known < 0 && -known <= toBeat)) {
      return Math.abs(known);
    }
    int best = 1;
    int tried = 0;
    int[] mines = minesByCell(from, to, uncertain);
    for (long left = uncertain; left != 0 && tried < width; ) {
      int bit = safest(left, mines);
      int survivors = to - from - mines[bit];
      if (survivors <= Math.max(best, toBeat)) {
        best = Math.max(best, survivors);
        break;
      }
      left &= ~(1L << bit);
      // A cell that can show only one number is not worth its risk.
      if (tellsApart(bit, from, to, uncertain)) {
        best = Math.max(best, winsAfter(bit, from, to, uncertain, Math.max(best, toBeat)));
        left &= ++tried < width && best < survivors ? ~minedWith(bit, from, to) : 0;
      }
    }
    // A full table only learns more about what it already holds.
    if (known != 0 || table.size() < maxEntries) {
      table.put(key, best > toBeat ? best : -best);
    }
    return best;
  }

  private int winsAfter(int bit, int from, int to, long unread, int toBeat) {
    int base = top;
    int[] ends = sortByNumber(bit, from, to, neighbors[bit] & unread);
    int possible = top - base;
    int start = base;
    for (int i = 0; i < ends.length && possible > toBeat; i++) {
      int size = ends[i] - start;
      if (size > 1) {
        possible -= size;
        possible += wins(start, ends[i], unread & ~(1L << bit), toBeat - possible);
      }
      start = ends[i];
    }
    top = base;
    return possible;
  }

  /** Pushes the layouts in which the cell is safe, by its number; returns where each part ends. */
  private int[] sortByNumber(int bit, int from, int to, long around) {
    charge(to - from);
    if (top + to - from > stack.length) {
      stack = Region.doubled(stack, meter);
    }
    int[] next = new int[Long.bitCount(around) + 1];
    for (int i = from; i < to; i++) {
      next[Long.bitCount(stack[i] & around)] += (int) (~stack[i] >>> bit) & 1;
    }
    for (int number = 0; number < next.length; number++) {
      top += next[number];
      next[number] = top - next[number];
    }
    for (int i = from; i < to; i++) {
      if ((stack[i] & (1L << bit)) == 0) {
        stack[next[Long.bitCount(stack[i] & around)]++] = stack[i];
      }
    }
    return next;
  }

  private boolean tellsApart(int bit, int from, int to, long uncertain) {
    long around = neighbors[bit] & uncertain;
    int first = -1;
    for (int i = from; i < to && around != 0; i++) {
      if ((stack[i] & (1L << bit)) == 0) {
        int number = Long.bitCount(stack[i] & around);
        if (first >= 0 && number != first) {
          return true;
        }
        first = number;
      }
    }
    return false;
  }

  private long uncertainCells(int from, int to) {
    long differences = 0;
    for (int i = from + 1; i < to; i++) {
      differences |= stack[i] ^ stack[from];
    }
    return differences;
  }

  /** The cells that are mines whenever this one is, and so can be no better as a guess. */
  private long minedWith(int bit, int from, int to) {
    long always = -1;
    for (int i = from; i < to; i++) {
      always &= stack[i] | (((stack[i] >>> bit) & 1) - 1);
    }
    return always;
  }

  /** How many layouts mine each cell. */
  private int[] minesByCell(int from, int to, long uncertain) {
    charge(2 * (to - from) + LAYOUTS_PER_STEP / 4);
    int[] mines = new int[neighbors.length];
    for (int i = from; i < to; i++) {
      for (long left = stack[i] & uncertain; left != 0; left &= left - 1) {
        mines[Long.numberOfTrailingZeros(left)]++;
      }
    }
    return mines;
  }

  /** Among equals, the one with the fewest neighbors, whose number decides most; -1 of none. */
  private int safest(long cells, int[] mines) {
    int best = -1;
    long least = Long.MAX_VALUE;
    for (long left = cells; left != 0; left &= left - 1) {
      int bit = Long.numberOfTrailingZeros(left);
      long cost = (long) mines[bit] * Long.SIZE + Long.bitCount(neighbors[bit] & cells);
      best = cost < least ? bit : best;
      least = Math.min(least, cost);
    }
    return best;
  }

  private void charge(int layouts) {
    work += layouts + 4;
    if (work >= LAYOUTS_PER_STEP) {
      meter.spend(work / LAYOUTS_PER_STEP);
      work %= LAYOUTS_PER_STEP;
    }
  }
}
