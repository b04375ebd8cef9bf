package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/** What the threats on the board decide without any search. All of it is exact. */
public final class Tactics {
  public static final int UNDECIDED = Integer.MIN_VALUE;

  /**
   * The verdict where Black has only fouls left. It reads as an even estimate, so a search that is
   * not exact may stop there.
   */
  public static final int MUST_PASS = Scores.DRAW + 1;

  public static final int NO_CELL = -1;

  private Tactics() {}

  /** The score for the side to move, {@link #UNDECIDED} or {@link #MUST_PASS}. */
  public static int verdict(Position position) {
    ThreatCounts threats = position.threats();
    int own = position.side();
    int other = 1 - own;
    int ply = position.ply();
    if (threats.has(own, Threats.FIVE)) {
      return Scores.winAt(ply + 1);
    }
    boolean renju = position.rule().renju();
    if (mustPass(position)) {
      // The pass is not counted as a move.
      return threats.has(other, Threats.FIVE) ? -Scores.winAt(ply + 1) : MUST_PASS;
    }
    if (threats.has(other, Threats.FIVE)) {
      boolean lost =
          threats.count(other, Threats.FIVE) > 1
              || (renju && !position.allows(neededBlock(position), own));
      return lost ? -Scores.winAt(ply + 2) : UNDECIDED;
    }
    if (hasWinningFour(position, own)) {
      return Scores.winAt(ply + 3);
    }
    // One block cannot stop threats on two lines, unless it makes a four of its own. At renju a
    // fork decides nothing, as its threes may not be real.
    boolean fork = threats.has(own, Threats.FOUR_THREE) || threats.has(own, Threats.DOUBLE_THREE);
    if (fork && !renju && threats.nextFour(other, 0) < 0) {
      return Scores.winAt(ply + 5);
    }
    return position.emptyCount() == 0 ? Scores.DRAW : UNDECIDED;
  }

  /** The move behind a {@link #verdict} that is a win. */
  public static int winningMove(Position position) {
    int own = position.side();
    if (position.threats().has(own, Threats.FIVE)) {
      return position.find(own, Threats.FIVE);
    }
    int four = winningFour(position, own);
    if (four != NO_CELL) {
      return four;
    }
    IntList threes = new IntList();
    position.listMaking(own, Shapes.OPEN_THREE, threes);
    int fork = 0;
    while (position.threat(threes.get(fork), own) != Threats.FOUR_THREE
        && position.threat(threes.get(fork), own) != Threats.DOUBLE_THREE) {
      fork++;
    }
    return threes.get(fork);
  }

  /** The best score that the side to move can still hope for where there is no verdict. */
  public static int ceiling(Position position) {
    // At renju a four can win by a foul, in two moves if Black must pass, which no verdict sees.
    return Scores.winAt(position.ply() + (position.rule().renju() ? 2 : 5));
  }

  /** Whether the side to move is Black in renju, with empty cells left that are all fouls. */
  public static boolean mustPass(Position position) {
    return position.rule().renju() && position.emptyCount() > 0 && !RenjuTactics.canMove(position);
  }

  /** The cell where the other side would win next move, or {@link #NO_CELL}. */
  public static int neededBlock(Position position) {
    int other = 1 - position.side();
    return position.threats().has(other, Threats.FIVE)
        ? position.find(other, Threats.FIVE)
        : NO_CELL;
  }

  /** Whether the other side threatens a four that cannot be stopped. */
  public static boolean isThreatened(Position position) {
    return hasWinningFour(position, 1 - position.side());
  }

  private static boolean hasWinningFour(Position position, int side) {
    return position.threats().has(side, Threats.WINNING_FOUR)
        && (!position.rule().renju() || winningFour(position, side) != NO_CELL);
  }

  /** A cell where a side makes a four that cannot be stopped, or {@link #NO_CELL}. */
  public static int winningFour(Position position, int side) {
    if (!position.threats().has(side, Threats.WINNING_FOUR)) {
      return NO_CELL;
    }
    return position.rule().renju()
        ? RenjuTactics.winningFour(position, side)
        : position.find(side, Threats.WINNING_FOUR);
  }
}
