package io.github.gridgames.tictactoe.bot.internal.position;

/** Running counts of each side's {@link Threats} over a position's empty cells. All exact. */
public final class ThreatCounts {
  private final int[] counts = new int[2 * Threats.COUNT];

  /** For each side, the cells where it would make a four or more. */
  private final long[][] fours;

  ThreatCounts(int cells) {
    fours = new long[2][cells / Long.SIZE + 1];
  }

  void replace(int cell, int side, int oldCode, int newCode) {
    int before = Threats.of(oldCode);
    int after = Threats.of(newCode);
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

  public boolean has(int side, int threat) {
    return count(side, threat) > 0;
  }

  boolean canMakeFour(int side) {
    return nextFour(side, 0) >= 0;
  }

  /** The first cell from {@code from} on where a side would make a four or more; or -1. */
  public int nextFour(int side, int from) {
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
}
