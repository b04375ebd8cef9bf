package io.github.gridgames.tictactoe.bot.internal.line.position;

/** What {@link Tactics} must ask in addition where Black has fouls. */
final class RenjuTactics {
  /** No foul has fewer than four other black stones on its lines; this leaves room for a move. */
  private static final int HARMLESS_STONES = 2;

  /** Enough to outlast the moves of both sides on the way from an open three to five. */
  private static final int SPARE_MOVES = 4;

  private RenjuTactics() {}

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
