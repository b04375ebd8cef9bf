package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import java.time.Duration;

/**
 * Plays perfectly where its budget allows, and otherwise its best so far. On small boards it takes
 * the fastest win and the slowest loss. With the built-in rules it never misses a win in one or a
 * needed block, on any budget, and is a strong opponent at gomoku.
 *
 * <p>Immutable. With a budget in steps, the same board always gets the same move; for games that
 * vary, see {@link Level}.
 */
public final class Minimax implements MoveStrategy {
  private final WinStrategy rules;
  private final Budget budget;

  /** Loaded here, so that no move's budget pays for it. */
  private final Weights weights = Weights.TUNED;

  /**
   * Thinks for a second at most.
   *
   * @param rules what wins
   */
  public Minimax(WinStrategy rules) {
    this(rules, Budget.of(Duration.ofSeconds(1)));
  }

  /**
   * Thinks within a budget for each move.
   *
   * @param rules what wins
   * @param budget the most to spend on one move
   */
  public Minimax(WinStrategy rules, Budget budget) {
    this.rules = requireNonNull(rules, "rules");
    this.budget = requireNonNull(budget, "budget");
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if the board is finished
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    Meter meter = new Meter(budget);
    return new MoveSearch(new MoveTask(rules, board, mark), weights, 0, meter).bestMove();
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    return "Minimax[" + rules + ", " + budget + "]";
  }
}
