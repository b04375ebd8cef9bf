package io.github.gridgames.tictactoe.bot;

/** What the threats on the board decide without any search. All of it is exact. */
final class Tactics {
  static final int UNDECIDED = Integer.MIN_VALUE;
  static final int NO_CELL = -1;

  private Tactics() {}

  /** The score for the side to move, or {@link #UNDECIDED}. */
  static int verdict(Position position) {
    Tally tally = position.tally();
    int own = position.side();
    int other = 1 - own;
    int ply = position.ply();
    if (tally.has(own, Threats.FIVE)) {
      return Scores.winAt(ply + 1);
    }
    if (tally.has(other, Threats.FIVE)) {
      return tally.count(other, Threats.FIVE) > 1 ? -Scores.winAt(ply + 2) : UNDECIDED;
    }
    if (tally.has(own, Threats.WINNING_FOUR)) {
      return Scores.winAt(ply + 3);
    }
    // One block cannot stop threats on two lines, unless it makes a four of its own.
    boolean fork = tally.has(own, Threats.FOUR_THREE) || tally.has(own, Threats.DOUBLE_THREE);
    if (fork && !tally.canMakeFour(other)) {
      return Scores.winAt(ply + 5);
    }
    return position.emptyCount() == 0 ? Scores.DRAW : UNDECIDED;
  }

  /** The cell where the other side would win next move, or {@link #NO_CELL}. */
  static int neededBlock(Position position) {
    int other = 1 - position.side();
    return position.tally().has(other, Threats.FIVE) ? position.find(other, Threats.FIVE) : NO_CELL;
  }

  /** Whether the other side threatens a four that cannot be stopped. */
  static boolean isThreatened(Position position) {
    return position.tally().has(1 - position.side(), Threats.WINNING_FOUR);
  }
}
