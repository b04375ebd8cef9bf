package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;

/**
 * Solves boards of one size that are still in play, all within the one budget that it was made
 * with, or throws {@link BudgetExceeded}. Not thread-safe.
 */
public interface ExactSearch {
  /** For the side to move. */
  Outcome outcome(Board board, Mark turn);

  /** The fastest win or the slowest loss, with both sides' best moves to the end; or a draw. */
  Analysis bestPlay(Board board, Mark turn);
}
