package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.line.LineLoop;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;

/**
 * Searches k or more in a row with falling marks. A {@link LineLoop} deepens, by a {@link
 * GravityEvaluation}. A {@link GravitySolver} solves the boards that fit its bits, with an {@link
 * OpeningBook} for Connect Four.
 */
public final class GravityLoop implements InnerLoop {
  // Up to so many empty cells the solver goes first. With more it waits, as it needs more steps.
  private static final int EASY_EMPTIES = 12;
  private static final double DOUBLINGS_PER_EMPTY = 0.6;

  /** Beside a solver, the estimates get one part in so many of the memory. */
  private static final int MEMORY_PARTS = 8;

  private final OpeningBook book;
  private final long noise;

  private final InnerLoop deepening;
  private final InnerLoop solving;
  private int empties;
  private boolean withinBook;

  private GravityLoop(InnerLoop deepening, InnerLoop solving, OpeningBook book, long noise) {
    this.deepening = deepening;
    this.solving = solving;
    this.book = book;
    this.noise = noise;
  }

  /**
   * Makes a loop for the size of a board, and a k that {@link LineRule#fitsShapes}.
   *
   * @param exact whether only proofs are wanted, on a board that it {@link #canSolve}
   * @param noise any number but 0 varies the choice among moves that are about as good
   */
  public static InnerLoop of(
      int k, Board board, OpeningBook book, boolean exact, long noise, Meter meter) {
    if (exact) {
      return new GravitySolver(k, board, meter.memoryLeft(), book);
    }
    long bytes = canSolve(board) ? meter.memoryLeft() - meter.memoryLeft() / MEMORY_PARTS : 0;
    meter.reserve(bytes);
    LineRule lines = new LineRule(k, false, false, true);
    Workspace workspace = new Workspace(lines, board, GravityEvaluation::new, meter);
    InnerLoop deepening = new LineLoop(workspace, Pruning.UNDER_GRAVITY, false, noise);
    return canSolve(board)
        ? new GravityLoop(deepening, new GravitySolver(k, board, bytes, book), book, noise)
        : deepening;
  }

  /** Whether {@code (rows + 1) * cols} is at most 64, as it is for any board of up to 32 cells. */
  public static boolean canSolve(Board board) {
    return BitGrid.fits(board.rows(), board.cols());
  }

  @Override
  public void open(RootMoves moves, Meter meter) {
    Board board = moves.state().board();
    empties = board.emptyCells().size();
    withinBook = book.reaches(board);
    deepening.open(moves, meter);
    if (withinBook) {
      solving.open(moves, meter);
      if (noise != 0 && moves.isSolved()) {
        moves.shuffle(new SplitMix(noise));
      }
    }
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    // Once the outcome is known, a solver finds the fastest way to it sooner.
    return !moves.isSettled() && deepening.deepen(moves, round, meter);
  }

  @Override
  public long stepsBeforeSolving() {
    int doublings = (int) ((empties - EASY_EMPTIES) * DOUBLINGS_PER_EMPTY);
    // Only the deepening varies a choice, so with noise it comes first even within the book.
    boolean easy = doublings <= 0 || (withinBook && noise == 0);
    return easy ? 0 : 1 + (1L << doublings) / 2;
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    return solving.solve(state, alpha, beta, meter);
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    return solving.moveThatReaches(state, score, meter);
  }
}
