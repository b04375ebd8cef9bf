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

  /** No foul has fewer than four other black stones on its lines; this leaves room for a move. */
  private static final int HARMLESS_STONES = 2;

  /** Enough to outlast the moves of both sides on the way from an open three to five. */
  private static final int SPARE_MOVES = 4;

  private Tactics() {}

  /** The score for the side to move, {@link #UNDECIDED} or {@link #MUST_PASS}. */
  public static int verdict(Position position) {
    ThreatCounts threats = position.threats();
    int own = position.side();
    int other = 1 - own;
    int ply = position.ply();
    if (position.fives(own) > 0) {
      return Scores.winAt(ply + 1);
    }
    boolean renju = position.rule().renju();
    int toBlock = position.fives(other);
    if (mustPass(position)) {
      // The pass is not counted as a move.
      return toBlock > 0 ? -Scores.winAt(ply + 1) : MUST_PASS;
    }
    if (toBlock > 0) {
      boolean lost = toBlock > 1 || (renju && !position.allows(neededBlock(position), own));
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
    if (position.fives(own) > 0) {
      return position.firstFive(own);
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
    // No verdict sees a fork under gravity. Nor does one see a four that wins by a foul at renju,
    // in two moves if Black must pass.
    int quickest = position.rule().gravity() ? 3 : 5;
    return Scores.winAt(position.ply() + (position.rule().renju() ? 2 : quickest));
  }

  /** Whether the side to move is Black in renju, with empty cells left that are all fouls. */
  public static boolean mustPass(Position position) {
    boolean stuck = position.rule().hasFouls(position.side()) && position.emptyCount() > 0;
    for (int cell = position.grid().first(); stuck && cell <= position.grid().last(); cell++) {
      stuck = !position.isEmpty(cell) || !position.allows(cell, Position.X);
    }
    return stuck;
  }

  /** The cell where the other side would win next move, or {@link #NO_CELL}. */
  public static int neededBlock(Position position) {
    int other = 1 - position.side();
    return position.fives(other) > 0 ? position.firstFive(other) : NO_CELL;
  }

  /** Whether the other side threatens a four that cannot be stopped. */
  public static boolean isThreatened(Position position) {
    return hasWinningFour(position, 1 - position.side());
  }

  private static boolean hasWinningFour(Position position, int side) {
    return position.threats().has(side, Threats.WINNING_FOUR)
        && (!position.rule().renju() || winningFour(position, side) != NO_CELL);
  }

  /**
   * A cell where a side makes a four that cannot be stopped, or {@link #NO_CELL}. It leaves out a
   * four of Black's beside two threes, which a white stone could make a foul.
   */
  public static int winningFour(Position position, int side) {
    boolean fouls = position.rule().hasFouls(side);
    if (position.rule().hasFouls(1 - side) && !blackHasSpareMoves(position)) {
      return NO_CELL;
    }
    ThreatCounts threats = position.threats();
    for (int at = threats.nextFour(side, 0); at >= 0; at = threats.nextFour(side, at + 1)) {
      if (position.threat(at, side) == Threats.WINNING_FOUR && !(fouls && position.mayBeFoul(at))) {
        return at;
      }
    }
    return NO_CELL;
  }

  private static boolean blackHasSpareMoves(Position position) {
    PaddedGrid grid = position.grid();
    int spare = 0;
    for (int cell = grid.first(); cell <= grid.last() && spare < SPARE_MOVES; cell++) {
      if (position.isEmpty(cell) && position.marksInReach(cell, Position.X) <= HARMLESS_STONES) {
        spare++;
      }
    }
    return spare == SPARE_MOVES;
  }
}
