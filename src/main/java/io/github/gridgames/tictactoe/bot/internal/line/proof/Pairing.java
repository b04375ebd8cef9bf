package io.github.gridgames.tictactoe.bot.internal.line.proof;

/**
 * Looks, greedily, for disjoint pairs of cells such that each window holds a pair. The defender
 * then answers either cell of a pair with the other, and no window is ever filled. Not thread-safe.
 */
final class Pairing {
  /** What serving a window is worth. */
  private static final int SERVED = 64;

  /**
   * What taking one cell from a window costs, by the cells that it has free; more are as the last.
   */
  private static final int[] NARROWED = {0, 0, 256, 64, 16, 4, 1};

  private static final int ATTEMPTS = 10;

  /** An attempt that leaves more windows than this unserved is not worth repeating. */
  private static final int NEAR_MISS = 14;

  /** The free cells of the windows still to serve, and beside them all their cells. */
  private final long[] open;

  private final long[] originals;

  /**
   * Of the windows that cross the one being served: the shared cells, and the cost of taking one.
   */
  private final long[] overlaps;

  private final int[] costs;

  /** The window that each failed attempt left without a pair, which the next serves first. */
  private final long[] unpaired = new long[ATTEMPTS];

  private int unserved;

  Pairing(int capacity) {
    open = new long[capacity];
    originals = new long[capacity];
    overlaps = new long[capacity];
    costs = new int[capacity];
  }

  /** The cells of the pairs, or 0 if none were found. There must be a window. */
  long find(WindowSet windows) {
    for (int failures = 0; failures < ATTEMPTS; failures++) {
      long paired = attempt(windows, failures);
      if (paired != 0 || unserved > NEAR_MISS) {
        return paired;
      }
    }
    return 0;
  }

  private long attempt(WindowSet windows, int failures) {
    int count = windows.size();
    for (int i = 0; i < count; i++) {
      open[i] = windows.get(i);
      originals[i] = open[i];
    }
    long paired = 0;
    while (count > 0) {
      int next = nextToServe(count, failures);
      if (Long.bitCount(open[next]) < 2) {
        unpaired[failures] = originals[next];
        unserved = count;
        return 0;
      }
      long pair = bestPairIn(open[next], count);
      paired |= pair;
      int kept = 0;
      for (int i = 0; i < count; i++) {
        long window = open[i];
        open[kept] = window & ~pair;
        originals[kept] = originals[i];
        kept += (window & pair) == pair ? 0 : 1;
      }
      count = kept;
    }
    return paired;
  }

  /** A window with no choice left; else one that was left unpaired before; else the tightest. */
  private int nextToServe(int count, int failures) {
    int lowest = Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      lowest = Math.min(lowest, (Long.bitCount(open[i]) << Short.SIZE) | i);
    }
    int tightest = lowest & 0xFFFF;
    for (int f = failures - 1; f >= 0 && Long.bitCount(open[tightest]) > 2; f--) {
      for (int i = 0; i < count; i++) {
        if (originals[i] == unpaired[f]) {
          return i;
        }
      }
    }
    return tightest;
  }

  /** Serves the most windows, and takes single cells from the fewest, tight ones above all. */
  private long bestPairIn(long window, int count) {
    if (Long.bitCount(window) == 2) {
      return window;
    }
    int crossing = 0;
    for (int i = 0; i < count; i++) {
      overlaps[crossing] = open[i] & window;
      costs[crossing] = NARROWED[Math.min(Long.bitCount(open[i]), NARROWED.length - 1)];
      crossing += overlaps[crossing] == 0 ? 0 : 1;
    }
    long best = 0;
    int bestGain = Integer.MIN_VALUE;
    for (long first = window; first != 0; first &= first - 1) {
      for (long second = first & (first - 1); second != 0; second &= second - 1) {
        long pair = Long.lowestOneBit(first) | Long.lowestOneBit(second);
        int gain = gainOf(pair, crossing);
        if (gain > bestGain) {
          best = pair;
          bestGain = gain;
        }
      }
    }
    return best;
  }

  private int gainOf(long pair, int crossing) {
    int gain = 0;
    for (int i = 0; i < crossing; i++) {
      // Arithmetic in place of two branches that no processor could predict.
      int shared = Long.bitCount(overlaps[i] & pair);
      gain += (shared >> 1) * SERVED - (shared & 1) * costs[i];
    }
    return gain;
  }
}
