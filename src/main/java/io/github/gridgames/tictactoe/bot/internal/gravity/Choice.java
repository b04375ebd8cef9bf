package io.github.gridgames.tictactoe.bot.internal.gravity;

/** A first move that is not known to lose, and what the searches have found out about it so far. */
final class Choice {
  final int col;

  /** Added to its score when moves are compared, to vary the play. */
  final int bonus;

  /** In the units of {@link AlphaBeta}; only an upper bound unless the move was the best. */
  int score;

  /** How deep the search for the score went. */
  int depth;

  /** The columns of the expected play, this one first. */
  int[] line;

  boolean cannotLose;
  boolean cannotWin;

  Choice(int col, int bonus, int score) {
    this.col = col;
    this.bonus = bonus;
    this.score = score;
    line = new int[] {col};
  }
}
