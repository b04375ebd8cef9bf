package io.github.gridgames.tictactoe.bot.internal.gravity;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Searches k or more in a row with falling marks. An {@link AlphaBeta} deepens on a board of any
 * size, and a {@link GravitySolver} solves those that fit its bits, with an {@link OpeningBook} for
 * Connect Four.
 */
public final class GravityLoop implements InnerLoop {
  // Up to so many empty cells the solver goes first. With more it waits, as it needs more steps.
  private static final int EASY_EMPTIES = 12;
  private static final double DOUBLINGS_PER_EMPTY = 0.6;

  /** Beside a solver, the estimates get one part in so many of the memory. */
  private static final int MEMORY_PARTS = 8;

  private static final int CELLS_READ_PER_STEP = 16;

  // In the units of Term.
  private static final int MOST_NOISE = 12;
  private static final int GIVING_A_WIN = -400;

  private final int k;
  private final OpeningBook book;
  private final boolean exact;
  private final long noise;
  private final TranspositionTable table;
  private final @Nullable GravitySolver solver;
  private @Nullable AlphaBeta search;
  private int empties;
  private boolean withinBook;

  /**
   * Makes the loop for the size of a board.
   *
   * @param exact whether only proofs are wanted, on a board that it {@link #canSolve}
   * @param noise any number but 0 varies the choice among moves that are about as good
   */
  public GravityLoop(int k, Board board, OpeningBook book, boolean exact, long noise, Meter meter) {
    this.k = k;
    this.book = book;
    this.exact = exact;
    this.noise = noise;
    long bytes = meter.memoryLeft();
    long forEstimates = exact ? 0 : canSolve(board) ? bytes / MEMORY_PARTS : bytes;
    table = new TranspositionTable(forEstimates);
    solver = canSolve(board) ? new GravitySolver(k, board, bytes - forEstimates, book) : null;
  }

  /** Whether {@code (rows + 1) * cols} is at most 64, as it is for any board of up to 32 cells. */
  public static boolean canSolve(Board board) {
    return BitGrid.fits(board.rows(), board.cols());
  }

  @Override
  public void open(RootMoves moves, Meter meter) {
    if (!exact) {
      rateAndSort(moves, meter);
    }
    withinBook = book.reaches(moves.state().board());
    if (withinBook) {
      solver(meter).lookUp(moves);
      if (noise != 0 && moves.isSolved()) {
        moves.shuffle(moves.size(), new SplitMix(noise));
      }
    }
  }

  private void rateAndSort(RootMoves moves, Meter meter) {
    Board board = moves.state().board();
    meter.trySpend(board.rows() * board.cols() / CELLS_READ_PER_STEP);
    Piles piles = new Piles(k, board, moves.state().turn(), Term.weights());
    empties = piles.empties();
    table.newSearch();
    search = new AlphaBeta(piles, table, meter);
    int[] safe = new int[piles.cols];
    int count = piles.listSafe(safe);
    for (RootMove move : moves) {
      int col = move.cell().col();
      int penalty = piles.wins(piles.waiter(), col, 1) ? GIVING_A_WIN : 0;
      move.setUrgency(AlphaBeta.rate(piles, col) + penalty);
      if (piles.wins(piles.mover(), col, 0)) {
        move.proveExactly(Scores.winAt(1));
      } else if (Arrays.binarySearch(safe, 0, count, col) < 0) {
        move.proveExactly(-Scores.winAt(2));
        move.setLine(piles.cellsOf(piles.quickLoss(col)));
      }
    }
    // A block comes first even where it loses, and of equals the more central.
    moves.sort(
        Comparator.comparing((RootMove move) -> !piles.wins(piles.waiter(), move.cell().col(), 0))
            .thenComparingInt(move -> -move.urgency())
            .thenComparingInt(move -> Math.abs(2 * move.cell().col() - piles.cols + 1)));
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    int best =
        moves.searchInTurn(
            -Scores.INFINITE,
            Scores.SOME_WIN,
            (move, tried, alpha) -> scoreOf(move, round, alpha, meter));
    return best != RootMoves.STOPPED && !Scores.isDecided(best) && round < empties;
  }

  private int scoreOf(RootMove move, int depth, int best, Meter meter) {
    if (Math.abs(move.score()) >= Scores.winAt(2) || move.atLeast() == move.atMost()) {
      return move.score();
    }
    AlphaBeta opened = requireNonNull(search, "No position is open");
    boolean toTheEnd = depth >= empties;
    int col = move.cell().col();
    int bonus = noise == 0 || toTheEnd ? 0 : opened.randomBonus(noise, col, MOST_NOISE);
    int alpha = Scores.isDecided(best) ? best : best - bonus;
    int score = opened.scoreOf(col, depth, alpha, meter);
    if (meter.hasRunOut()) {
      return RootMoves.STOPPED;
    }
    if (score > alpha) {
      move.setLine(opened.lineOf(col));
    }
    if (Scores.isDecided(score)) {
      move.proveWinOrLoss(score, alpha, Scores.INFINITE);
      return score;
    }
    if (toTheEnd) {
      move.prove(score, alpha, Scores.INFINITE);
    }
    return score + bonus;
  }

  @Override
  public long stepsBeforeSolving() {
    if (solver == null) {
      return NEVER;
    }
    int doublings = (int) ((empties - EASY_EMPTIES) * DOUBLINGS_PER_EMPTY);
    // Only the deepening varies a choice, so with noise it comes first even within the book.
    boolean easy = doublings <= 0 || (withinBook && noise == 0);
    return exact || easy ? 0 : 1 + (1L << doublings) / 2;
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    return solver(meter).solve(state, alpha, beta, meter);
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    return solver(meter).moveThatReaches(state, score, meter);
  }

  private GravitySolver solver(Meter meter) {
    if (solver == null) {
      throw meter.exceeded();
    }
    return solver;
  }
}
