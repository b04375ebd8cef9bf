package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/**
 * {@link Tactics} where Black has fouls. A fork decides nothing here, as its threes may not be
 * real. And Black, left with nothing but fouls, passes, which is not counted as a move.
 */
final class RenjuTactics {
  /** No foul has fewer than four other black stones on its lines; this leaves room for a move. */
  private static final int HARMLESS_STONES = 2;

  /** Enough to outlast the moves of both sides on the way from an open three to five. */
  private static final int SPARE_MOVES = 4;

  private RenjuTactics() {}

  /** For a side that has no five to make. */
  static int verdict(Position position) {
    int own = position.side();
    if (!canMove(position)) {
      int stuck = position.emptyCount() == 0 ? Scores.DRAW : Tactics.MUST_PASS;
      return position.threats().has(1 - own, Threats.FIVE)
          ? -Scores.winAt(position.ply() + 1)
          : stuck;
    }
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      boolean lost =
          position.threats().count(1 - own, Threats.FIVE) > 1 || !position.allows(block, own);
      return lost ? -Scores.winAt(position.ply() + 2) : Tactics.UNDECIDED;
    }
    return Tactics.winningFour(position, own) == Tactics.NO_CELL
        ? Tactics.UNDECIDED
        : Scores.winAt(position.ply() + 3);
  }

  /**
   * Leaves out a four of Black's beside two threes: a white stone elsewhere could make it a foul.
   */
  static int winningFour(Position position, int side) {
    if (side == Position.O) {
      return blackHasSpareMoves(position)
          ? position.find(side, Threats.WINNING_FOUR)
          : Tactics.NO_CELL;
    }
    ThreatCounts threats = position.threats();
    for (int cell = threats.nextFour(side, 0); cell >= 0; cell = threats.nextFour(side, cell + 1)) {
      if (position.threat(cell, side) == Threats.WINNING_FOUR
          && Fouls.of(position.code(cell, side)) == Fouls.LEGAL) {
        return cell;
      }
    }
    return Tactics.NO_CELL;
  }

  static boolean canMove(Position position) {
    for (int cell = position.grid().first(); cell <= position.grid().last(); cell++) {
      if (position.isEmpty(cell) && position.allows(cell, position.side())) {
        return true;
      }
    }
    return false;
  }

  private static boolean blackHasSpareMoves(Position position) {
    int spare = 0;
    for (int cell = position.grid().first();
        cell <= position.grid().last() && spare < SPARE_MOVES;
        cell++) {
      spare +=
          position.isEmpty(cell) && position.marksInReach(cell, Position.X) <= HARMLESS_STONES
              ? 1
              : 0;
    }
    return spare == SPARE_MOVES;
  }
}
