package io.github.gridgames.tictactoe.bot.internal.contract;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.InProgress;

/**
 * Searches below the root, under one family of rules and on one size of board. It does two things:
 * it deepens an estimate, which any budget can cut short, and it solves exactly or not at all. The
 * root decides when to do which, for which moves, and when to stop.
 *
 * <p>All results are {@link Scores} for the side to move. A loop keeps its tables from one position
 * to the next. Given the same calls and budgets in steps, it gives the same answers. Not
 * thread-safe.
 */
public interface InnerLoop {
  /** What {@link #stepsBeforeSolving} gives where solving has no chance. */
  long NEVER = Long.MAX_VALUE;

  /**
   * Takes in the position of the moves, and notes what catches the eye. It gives the likely moves
   * an urgency and puts them first. As far as the meter lasts, it proves each win on this turn, and
   * refutes each of the ten most urgent moves that lets the other side win on the next.
   *
   * @throws BudgetExceeded if the meter does not even cover taking the position in
   */
  void open(RootMoves moves, Meter meter);

  /**
   * Goes one round further on these moves, which are some or all of those last opened. It notes
   * what it estimates and proves, puts the best first, and gives that one its line. A round should
   * cost about twice the one before. If the meter cuts it short, what it noted must still hold.
   *
   * @param round from 1; after the first on these moves, rounds may be skipped
   * @return false if a further round would add nothing
   */
  boolean deepen(RootMoves moves, int round, Meter meter);

  /**
   * The steps to spend on deepening the open position before solving it is worth a try. With 0 the
   * game is so small that the root asks for perfect play first.
   */
  long stepsBeforeSolving();

  /** Whether a game need not end under its rules. */
  default boolean mayNeverEnd() {
    return false;
  }

  /**
   * Solves the open position, or one that follows from it. A result of at most alpha is an upper
   * bound, and one of at least beta a lower bound. The window is either within 1 of a draw, which
   * asks about the outcome alone, or it reaches from a draw to infinity on the side where the score
   * is known to lie, which asks how long the game lasts.
   *
   * @throws BudgetExceeded if the meter runs out first; what the tables have learned stays
   */
  int solve(InProgress state, int alpha, int beta, Meter meter);

  /**
   * A move that gets at least a win or a loss which the position is known to reach. Asked for
   * {@link Scores#SOME_WIN} again and again, it must bring the game to an end. Asked for minus
   * {@link Scores#INFINITE}, it gives a sensible move at little cost.
   *
   * @throws BudgetExceeded if the meter runs out first
   */
  Cell moveThatReaches(InProgress state, int score, Meter meter);
}
