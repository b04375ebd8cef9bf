package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Symmetry;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds how a game ends under perfect play. It is exact, or it throws: it never estimates. With the
 * built-in rules it settles most boards up to 7x7, and forced wins on any board. Immutable; a call
 * takes up to about 100 MB.
 */
public final class Solver {
  private final WinStrategy rules;
  private final Budget budget;

  /**
   * Thinks for ten seconds a call at most.
   *
   * @param rules what wins
   */
  public Solver(WinStrategy rules) {
    this(rules, Budget.of(Duration.ofSeconds(10)));
  }

  /**
   * Thinks within a budget.
   *
   * @param rules what wins
   * @param budget the most to spend on one call
   */
  public Solver(WinStrategy rules, Budget budget) {
    this.rules = requireNonNull(rules, "rules");
    this.budget = requireNonNull(budget, "budget");
  }

  /**
   * Solves a position.
   *
   * @param board any board; a finished one gives its result
   * @param turn the side to move
   * @return the outcome for that side
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Outcome outcome(Board board, Mark turn) {
    requireNonNull(board, "board");
    return new OutcomeSearch(rules, new Meter(budget)).outcome(board, requireNonNull(turn, "turn"));
  }

  /**
   * Solves every move of a position, all within one budget.
   *
   * @param board any board; a finished one has no moves
   * @param turn the side to move
   * @return for each legal move, the outcome for that side after it
   * @throws BudgetExceeded if not all are found within the budget
   */
  public Map<Cell, Outcome> outcomes(Board board, Mark turn) {
    requireNonNull(turn, "turn");
    OutcomeSearch exact = new OutcomeSearch(rules, new Meter(budget));
    if (Answers.fromRules(rules.winner(requireNonNull(board, "board"))).isPresent()) {
      return Map.of();
    }
    List<Symmetry> symmetries = LineRule.of(rules).isPresent() ? Symmetry.of(board) : List.of();
    Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
    for (Cell move : board.emptyCells()) {
      Outcome outcome =
          symmetries.stream()
              .map(symmetry -> symmetry.apply(move, board))
              .filter(outcomes::containsKey)
              .findAny()
              .map(outcomes::get)
              .orElseGet(() -> exact.outcomeAfter(board, turn, move));
      outcomes.put(move, outcome);
    }
    return Collections.unmodifiableMap(outcomes);
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    return "Solver[" + rules + ", " + budget + "]";
  }
}
