package io.github.gridgames.tictactoe.bot.internal.position;

/** Running counts of each side's {@link Threats} over a position's empty cells. All exact. */
public final class ThreatCounts {
  private final int[] counts = new int[2 * Threats.COUNT];

  /** For each side, the cells where it would make a four or more. */
  private final CellBits[] fours;

  ThreatCounts(int cells) {
    fours = new CellBits[] {new CellBits(cells), new CellBits(cells)};
  }

  void replace(int cell, int side, int before, int after) {
    if (before != after) {
      counts[side * Threats.COUNT + before]--;
      counts[side * Threats.COUNT + after]++;
      if ((before >= Threats.FOUR) != (after >= Threats.FOUR)) {
        fours[side].toggle(cell);
      }
    }
  }

  /** The cells where a side has the threat, which must not be {@link Threats#NONE}. */
  public int count(int side, int threat) {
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
    return fours[side].next(from);
  }
}
