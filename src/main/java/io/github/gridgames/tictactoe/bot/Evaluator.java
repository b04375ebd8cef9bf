package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.tictactoe.InProgress;

/**
 * Says how good a position looks, for {@link Minimax#with}. It must be a pure function, as bots
 * call it freely and from any thread. No proof rests on it.
 */
@FunctionalInterface
public interface Evaluator {
  /**
   * Judges a position. Any scale will do for play. An {@link Analysis} shows the logistic of the
   * number, so there 1 stands for 73% of the points.
   *
   * @param state a game that goes on; as a rule, at the start of a turn
   * @return for the player to move: more is better, and 0 is even. NaN fails the search with {@link
   *     IllegalStateException}
   */
  double evaluate(InProgress state);
}
