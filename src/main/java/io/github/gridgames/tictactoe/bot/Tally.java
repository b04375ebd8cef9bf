package io.github.gridgames.tictactoe.bot;

/** Running totals over a position's empty cells: each side's threats, and its worth. */
final class Tally {
  /** Weights are finer than scores by this factor. */
  static final int WEIGHT_SCALE = 16;

  private final Weights weights;
  private final long[] worths = new long[2];
  private final int[] counts = new int[2 * Threats.COUNT];

  /** For each side, the cells where it would make a four or more. */
  private final long[][] fours;

  Tally(Weights weights, int cells) {
    this.weights = weights;
    fours = new long[2][cells / Long.SIZE + 1];
  }

  void replace(int cell, int side, int oldCode, int newCode) {
    worths[side] += weights.worth(newCode) - weights.worth(oldCode);
    int before = weights.threat(oldCode);
    int after = weights.threat(newCode);
    if (before != after) {
      counts[side * Threats.COUNT + before]--;
      counts[side * Threats.COUNT + after]++;
      if ((before >= Threats.FOUR) != (after >= Threats.FOUR)) {
        fours[side][cell >>> 6] ^= 1L << cell;
      }
    }
  }

  /** The cells where a side has the threat, which must not be {@link Threats#NONE}. */
  int count(int side, int threat) {
    return counts[side * Threats.COUNT + threat];
  }

  boolean has(int side, int threat) {
    return count(side, threat) > 0;
  }

  boolean canMakeFour(int side) {
    return nextFour(side, 0) >= 0;
  }

  /** The first cell from {@code from} on where a side would make a four or more; or -1. */
  int nextFour(int side, int from) {
    long[] words = fours[side];
    int word = from >>> 6;
    long bits = words[word] & (-1L << from);
    while (bits == 0) {
      if (++word == words.length) {
        return -1;
      }
      bits = words[word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** The mover's prospects, where 200 points make a win e times as likely as a loss. */
  int estimate(int mover) {
    int waiter = 1 - mover;
    int sum = Weights.forMover(worths[mover]) - Weights.forWaiter(worths[waiter]);
    sum += weights.having(Threats.NONE, true);
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      sum += has(mover, threat) ? weights.having(threat, true) : 0;
      sum -= has(waiter, threat) ? weights.having(threat, false) : 0;
    }
    return Math.max(
        -Scores.MAX_ESTIMATE / 2, Math.min(Scores.MAX_ESTIMATE / 2, sum / WEIGHT_SCALE));
  }
}
