package io.github.gridgames.tictactoe.bot.internal.line.position;

/**
 * All that is tuned about one {@link Position}. It steers a search, and no proof rests on it, so
 * any other can take its place. It catches up with the position only when asked, so the moves that
 * tactics settle cost it nothing. Not thread-safe.
 */
public interface Evaluation {
  /** The score at which a win is e times as likely as a loss. */
  int SCORE_SCALE = 200;

  /** The urgency that makes a move e times as likely to be the best. */
  int URGENCY_SCALE = 100;

  /** Makes evaluations of one kind. */
  interface Factory {
    /** For a position in which no move has been played yet. */
    Evaluation evaluationOf(Position position);
  }

  /** The mover's prospects. */
  int estimate();

  /** How likely an empty cell is to be the mover's best move. */
  int urgency(int cell);

  /** Tells that the position has gone back to so many moves from the root. */
  void backTo(int ply);
}
