package io.github.gridgames.tictactoe.bot.internal.line.position;

/** Running counts of each side's {@link Threats} over a position's empty cells. All exact. */
public final class ThreatCounts {
  /** Only a shape from the open three up is a threat, and those have their top bit set. */
  private static final int THREATENING = 0x8888;

  private final int[] counts = new int[2 * Threats.COUNT];

  /** For each side, its threat by its code. */
  private final short[][] tables;

  /** For each side, the cells where it would make a four or more. */
  private final CellBits[] fours;

  ThreatCounts(LineRule rule, int cells) {
    short[] withoutFouls = rule.gravity() ? Threats.UnderGravity.BY_CODE : Threats.BY_CODE;
    tables = new short[][] {rule.renju() ? Fouls.THREATS : withoutFouls, withoutFouls};
    fours = new CellBits[] {new CellBits(cells), new CellBits(cells)};
  }

  /** Takes both sides' codes. */
  void replace(int cell, int before, int after) {
    recount(cell, Position.X, before, after);
    recount(cell, Position.O, before, after);
  }

  private void recount(int cell, int side, int codesBefore, int codesAfter) {
    if ((Position.codeOf(codesBefore | codesAfter, side) & THREATENING) != 0) {
      int before = threatOf(codesBefore, side);
      int after = threatOf(codesAfter, side);
      counts[side * Threats.COUNT + before]--;
      counts[side * Threats.COUNT + after]++;
      // The signs differ if the change makes or unmakes a four or more.
      int signs = (before - Threats.FOUR) ^ (after - Threats.FOUR);
      fours[side].toggle(cell, signs >>> (Integer.SIZE - 1));
    }
  }

  int threatOf(int codes, int side) {
    return tables[side][Position.codeOf(codes, side)];
  }

  /** The cells where a side has the threat, which must not be {@link Threats#NONE}. */
  public int count(int side, int threat) {
    return counts[side * Threats.COUNT + threat];
  }

  public boolean has(int side, int threat) {
    return count(side, threat) > 0;
  }

  /** Whether a side can make a four that also builds on another line. */
  public boolean hasFourThatBuilds(int side) {
    return has(side, Threats.FOUR_PLUS) || has(side, Threats.FOUR_THREE);
  }

  /** The first cell from {@code from} on where a side would make a four or more; or -1. */
  public int nextFour(int side, int from) {
    return fours[side].next(from);
  }
}
