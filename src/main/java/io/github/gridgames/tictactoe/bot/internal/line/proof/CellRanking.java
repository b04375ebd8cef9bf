package io.github.gridgames.tictactoe.bot.internal.line.proof;

import java.util.stream.LongStream;

/**
 * Compares the cells of one {@link MakerBreakerSearch} node. A cell is dominated by another that is
 * in every window, of either side, that it is in: neither player does better by taking it. Reused
 * from node to node.
 */
final class CellRanking {
  /**
   * Each cell that a window lacks takes a quarter off its weight; halving orders moves far worse.
   */
  private static final long[] WEIGHT_BY_SIZE =
      LongStream.iterate(1L << 40, weight -> weight * 3 / 4).limit(Long.SIZE + 1).toArray();

  /** For each cell, those that are in all its windows, itself included. */
  private final long[] companions = new long[Long.SIZE];

  private final long[] weights = new long[Long.SIZE];
  private long cells;

  /**
   * The defender's windows count for less, since the question is only whether the attacker wins.
   */
  void survey(WindowSet attacker, WindowSet defender) {
    cells = attacker.cells() | defender.cells();
    for (long left = cells; left != 0; left &= left - 1) {
      companions[Long.numberOfTrailingZeros(left)] = -1;
      weights[Long.numberOfTrailingZeros(left)] = 0;
    }
    add(attacker, 0);
    add(defender, 1);
  }

  private void add(WindowSet windows, int halvings) {
    for (int i = 0; i < windows.size(); i++) {
      long window = windows.get(i);
      long weight = WEIGHT_BY_SIZE[Long.bitCount(window)] >>> halvings;
      for (long left = window; left != 0; left &= left - 1) {
        companions[Long.numberOfTrailingZeros(left)] &= window;
        weights[Long.numberOfTrailingZeros(left)] += weight;
      }
    }
  }

  /** The cells that no other dominates; of cells in the same windows, the first. */
  long undominated() {
    long result = 0;
    for (long left = cells; left != 0; left &= left - 1) {
      int cell = Long.numberOfTrailingZeros(left);
      result |= betterThan(cell) == 0 ? 1L << cell : 0;
    }
    return result;
  }

  /** For each of the given cells, one among the {@code best} that dominates it or is itself. */
  long dominatorsOf(long dominated, long best, long preferred) {
    long result = 0;
    for (long left = dominated; left != 0; left &= left - 1) {
      long options = companions[Long.numberOfTrailingZeros(left)] & best;
      result |= (options & (preferred | result)) == 0 ? Long.lowestOneBit(options) : 0;
    }
    return result;
  }

  /** The cell among the options with the most weight through it, as a bit. */
  long heaviest(long options) {
    int best = Long.numberOfTrailingZeros(options);
    for (long left = options; left != 0; left &= left - 1) {
      int cell = Long.numberOfTrailingZeros(left);
      best = weights[cell] > weights[best] ? cell : best;
    }
    return 1L << best;
  }

  private long betterThan(int cell) {
    long better = companions[cell] & ~(1L << cell);
    for (long later = better & (-1L << cell); later != 0; later &= later - 1) {
      if (companions[Long.numberOfTrailingZeros(later)] == companions[cell]) {
        better ^= Long.lowestOneBit(later);
      }
    }
    return better;
  }
}
