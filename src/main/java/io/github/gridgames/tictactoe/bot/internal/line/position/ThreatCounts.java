package io.github.gridgames.tictactoe.bot.internal.line.position;

/** Running counts of each side's {@link Threats} over a position's empty cells. All exact. */
public final class ThreatCounts {
  /** Only a shape from the open three up is a threat, and those have their top bit set. */
  private static final int THREATENING = 0x88888888;

  private final int[] counts = new int[2 * Threats.COUNT];
  private final short[] threatsOfX;

  /** For each side, the cells where it would make a four or more. */
  private final CellBits foursOfX;

  private final CellBits foursOfO;

  ThreatCounts(LineRule rule, int cells) {
    threatsOfX = rule.renju() ? Fouls.THREATS : Threats.BY_CODE;
    foursOfX = new CellBits(cells);
    foursOfO = new CellBits(cells);
  }

  /** Takes both sides' codes. */
  void replace(int cell, int before, int after) {
    if (((before | after) & THREATENING) != 0) {
      foursOfX.toggle(cell, recount(Position.X, before, after));
      foursOfO.toggle(cell, recount(Position.O, before, after));
    }
  }

  /** Returns 1 if the change makes or unmakes a four or more in the cell, and else 0. */
  private int recount(int side, int codesBefore, int codesAfter) {
    int before = threatOf(codesBefore, side);
    int after = threatOf(codesAfter, side);
    counts[side * Threats.COUNT + before]--;
    counts[side * Threats.COUNT + after]++;
    return ((before - Threats.FOUR) ^ (after - Threats.FOUR)) >>> (Integer.SIZE - 1);
  }

  int threatOf(int codes, int side) {
    int code = Position.codeOf(codes, side);
    return side == Position.X ? threatsOfX[code] : Threats.of(code);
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
    return (side == Position.X ? foursOfX : foursOfO).next(from);
  }
}
