package io.github.gridgames.tictactoe.bot;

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

  private final long[] open;

  Pairing(int capacity) {
    open = new long[capacity];
  }

  /** The cells of the pairs, or 0 if none were found. There must be a window. */
  long find(WindowSet windows) {
    int count = windows.size();
    for (int i = 0; i < count; i++) {
      open[i] = windows.get(i);
    }
    long paired = 0;
    while (count > 0) {
      int tightest = 0;
      for (int i = 1; i < count; i++) {
        tightest = Long.bitCount(open[i]) < Long.bitCount(open[tightest]) ? i : tightest;
      }
      if (Long.bitCount(open[tightest]) < 2) {
        return 0;
      }
      long pair = bestPairIn(open[tightest], count);
      paired |= pair;
      int kept = 0;
      for (int i = 0; i < count; i++) {
        long window = open[i];
        open[kept] = window & ~pair;
        kept += (window & pair) == pair ? 0 : 1;
      }
      count = kept;
    }
    return paired;
  }

  /** Serves the most windows, and takes single cells from the fewest, tight ones above all. */
  private long bestPairIn(long window, int count) {
    long best = 0;
    int bestGain = Integer.MIN_VALUE;
    for (long first = window; first != 0; first &= first - 1) {
      for (long second = first & (first - 1); second != 0; second &= second - 1) {
        long pair = Long.lowestOneBit(first) | Long.lowestOneBit(second);
        int gain = 0;
        for (int i = 0; i < count && pair != window; i++) {
          long shared = open[i] & pair;
          int cost =
              shared == 0 ? 0 : NARROWED[Math.min(Long.bitCount(open[i]), NARROWED.length - 1)];
          gain += shared == pair ? SERVED : -cost;
        }
        if (gain > bestGain) {
          best = pair;
          bestGain = gain;
        }
      }
    }
    return best;
  }
}
