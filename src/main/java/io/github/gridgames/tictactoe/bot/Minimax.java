package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.time.Duration;
import java.util.Optional;

/** Perfect where its budget allows, and otherwise its best so far. Immutable. */
public final class Minimax implements MoveStrategy {
  private final WinStrategy rules;
  private final Budget budget;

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

  @Override
  public Cell choose(Board board, Mark mark) {
    Meter meter = new Meter(budget);
    Optional<Mark> winner = Answers.fromRules(rules.winner(board));
    if (winner.isPresent() || board.isFull()) {
      throw new GameOver(winner.map(won -> won + " won").orElse("it is a draw"));
    }
    return new BlindSearch(rules, board, mark, CellOrder.busiestFirst(board, mark), meter)
        .bestMove(Scores.MAX_PLY);
  }
}
