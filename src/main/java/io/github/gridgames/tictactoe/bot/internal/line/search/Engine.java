package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.Analysis;
import java.util.List;

/**
 * Finds good moves under one family of rules, on boards of one size. It may keep what it learns
 * from one call to the next. A spent budget only makes the answer worse, unless it does not even
 * cover taking the board in: that is {@link BudgetExceeded}. Not thread-safe.
 */
public interface Engine {
  /**
   * The best move that the budget finds. It is never one that the search has proved worse than
   * another. With a budget in steps, a new engine always gives the same answer.
   */
  Analysis best(Request request, Meter meter);

  /**
   * The moves that catch the eye without a search, most urgent first; at least one. Where a move
   * wins at once, or the other side threatens to, that is for the caller to see.
   */
  List<Candidate> candidates(Request request, Meter meter);
}
