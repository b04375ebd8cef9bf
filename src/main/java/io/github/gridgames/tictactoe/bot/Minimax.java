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
import java.time.Duration;
import java.util.List;

/**
 * Plays perfectly where its budget allows, and otherwise its best so far. On small boards it takes
 * the fastest win and the slowest loss. With the built-in rules it never misses a win in one or a
 * needed block, on any budget. Of a user's rules it learns the winning shapes, by asking them about
 * boards that no game need reach, and keeps those for the last size of board.
 *
 * <p>Thread-safe. With a budget in steps, the same board always gets the same move; for games that
 * vary, see {@link Level}.
 */
public final class Minimax implements MoveStrategy {
  private final Engines engines;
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
    engines = Engines.forMinimax(rules);
    this.budget = requireNonNull(budget, "budget");
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if the board is finished
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    return analyzer(board, mark).choose();
  }

  /**
   * Says what {@link #choose} would play, and why, by the same search. Only where the move is a
   * forced block does it think longer, within the budget, for the sake of the score.
   *
   * @param board a board that is still in play
   * @param mark the side to move
   * @return the move, with its line and its score
   * @throws GameOver if the board is finished
   */
  public Analysis analyze(Board board, Mark mark) {
    return analyze(board, mark, 1).get(0);
  }

  /**
   * Finds several good moves, which share one budget. Beside a win in one, the others get only a
   * glance. A move that the budget does not reach is unproved, and scored at most 0.5.
   *
   * @param board a board that is still in play
   * @param mark the side to move
   * @param count how many are wanted
   * @return that many, or all the legal moves if there are fewer; best first
   * @throws IllegalArgumentException unless the count is positive
   * @throws GameOver if the board is finished
   */
  public List<Analysis> analyze(Board board, Mark mark, int count) {
    if (count < 1) {
      throw new IllegalArgumentException("The count of moves must be positive, but is " + count);
    }
    return analyzer(board, mark).best(count);
  }

  /**
   * Makes a bot that keeps what its searches have learned from move to move, and so is stronger. It
   * may be asked about any board, after an undo too, and holds its tables until it is dropped.
   *
   * @return a bot with these rules and this budget, for one thread at a time
   */
  public MoveStrategy forOneGame() {
    return new OneGameBot(engines, budget);
  }

  private Analyzer analyzer(Board board, Mark mark) {
    Meter meter = new Meter(budget);
    return new Analyzer(
        new MoveTask(engines.rule(), board, mark), () -> engines.engineFor(board, meter), 0, meter);
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    return "Minimax[" + engines.rule().rules() + ", " + budget + "]";
  }
}
