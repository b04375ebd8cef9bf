package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import java.util.function.IntUnaryOperator;

/** Has opinions of the moves of one position, which get better with each round. */
interface Chooser {
  /** How much the side to move wants each cell, in hundredths of a log of the odds. */
  IntUnaryOperator urgencies(RootMoves moves);

  /**
   * Goes one round further, and puts the best move first.
   *
   * @param steps what the round should cost, if the search can tell
   * @param guard checks the move that comes first
   * @return the score of a win or a loss that it foresees, which ends its work; or else a draw
   */
  int deepen(RootMoves moves, int round, long steps, TurnCheck guard);
}
