package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.ExactSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Outcomes;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds how a game ends under perfect play. It is exact, or it throws: it never estimates. It tells
 * positions apart by keys of 63 bits or more, and trusts them. How far it reaches depends on the
 * rules and the position: see the manual. Immutable.
 */
public final class Solver {
  private final WinStrategy rules;
  private final Engines engines;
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
    engines = Engines.forSolver(rules);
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
    Meter meter = new Meter(budget);
    return atEnd(board, turn)
        .orElseGet(
            () ->
                fitsNoLine(board)
                    ? Outcome.DRAW
                    : engines.exactSearchFor(board, meter).outcome(board, turn));
  }

  /**
   * Finds perfect play: the winner takes the fastest win, and the loser the slowest loss. That is
   * more work than {@link #outcome}.
   *
   * @param board a board that is still in play
   * @param turn the side to move
   * @return a proved analysis; its line runs to the end of the game, unless that is a draw
   * @throws GameOver if the board is finished
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Analysis bestPlay(Board board, Mark turn) {
    Meter meter = new Meter(budget);
    MoveTask task = new MoveTask(engines.rule(), board, turn);
    return fitsNoLine(board)
        ? Analyses.proved(List.of(task.plausibleMoves().next()), Outcome.DRAW)
        : engines.exactSearchFor(board, meter).bestPlay(board, turn);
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
    Meter meter = new Meter(budget);
    if (atEnd(board, turn).isPresent()) {
      return Map.of();
    }
    ExactSearch search = engines.exactSearchFor(board, meter);
    boolean symmetric = engines.rule().kind() != RuleDescriptor.Kind.OWN;
    List<Symmetry> symmetries =
        (symmetric ? Symmetry.of(board) : List.<Symmetry>of())
            .stream()
                .filter(symmetry -> !engines.rule().gravity() || symmetry.keepsRows())
                .collect(toList());
    Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
    for (Cell move : board.emptyCells()) {
      if (rules.allows(board, move, turn)) {
        Outcome outcome =
            symmetries.stream()
                .map(symmetry -> symmetry.apply(move, board))
                .filter(outcomes::containsKey)
                .findAny()
                .map(outcomes::get)
                .orElseGet(
                    () ->
                        fitsNoLine(board)
                            ? Outcome.DRAW
                            : Outcomes.after(search, rules, board, turn, move, meter));
        outcomes.put(move, outcome);
      }
    }
    return Collections.unmodifiableMap(outcomes);
  }

  private Optional<Outcome> atEnd(Board board, Mark turn) {
    requireNonNull(turn, "turn");
    return Outcomes.atEnd(rules, board, turn, rules.winner(requireNonNull(board, "board")));
  }

  private boolean fitsNoLine(Board board) {
    return engines.rule().k() > Math.max(board.rows(), board.cols());
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    return "Solver[" + rules + ", " + budget + "]";
  }
}
