package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.Arrays;
import java.util.List;

/**
 * A principal variation search to a given depth, on a board of any size. Its wins and losses are
 * proofs, as no move is left out of a position that seems lost. Neither is one left out when the
 * depth covers all the empty cells. Not thread-safe.
 */
final class AlphaBeta {
  // The evaluation that makes the odds e to 1, as fitted to self-play.
  private static final double PER_LOG_ODDS = 100;
  private static final double PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD = 36;

  /** Bounds the recursion, which forced moves deepen. */
  private static final int MOST_PLIES = 120;

  /** On a wide board, only so many of the likeliest moves are searched. */
  private static final int WIDTH = 10;

  private static final int UNREDUCED_MOVES = 3;
  private static final int LEAST_DEPTH_TO_REDUCE = 3;

  /** Giving up one's own threat by playing just below it, in the units of {@link Term}. */
  private static final int SPOILING = -100;

  /** A rated move is its rating, then its column. */
  private static final int COLUMN_BITS = 8;

  private static final int COLUMN = (1 << COLUMN_BITS) - 1;

  private static final int[] NO_MOVES = {};

  private final Piles piles;
  private final PileEvaluation evaluation;
  private final TranspositionTable table;
  private final double scale;
  private final int stepsToVisit;
  private final int stepsToOrder;
  private final int[][] moves = new int[MOST_PLIES + 1][];
  private final int[][] lines = new int[MOST_PLIES + 2][];
  private Meter meter;

  AlphaBeta(Piles piles, TranspositionTable table, Meter meter) {
    this.piles = piles;
    this.table = table;
    this.meter = meter;
    evaluation = new PileEvaluation(piles, Term.weights());
    scale = Scores.PER_LOG_ODDS / evaluationPerLogOdds(piles);
    stepsToVisit = 1 + piles.cols / 24 + piles.k / 12;
    stepsToOrder = piles.cols * piles.k / 40;
  }

  /**
   * On a small board an early lead mostly lasts, while a late one that no search can turn into a
   * proof is mostly a draw.
   */
  private static double evaluationPerLogOdds(Piles piles) {
    double emptyShare = (double) piles.empties() / (piles.rows * piles.cols);
    return BitGrid.fits(piles.rows, piles.cols)
        ? PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD / (emptyShare * emptyShare * emptyShare)
        : PER_LOG_ODDS;
  }

  /** A random bonus for a first move, worth at most so many of the units of {@link Term}. */
  int randomBonus(long noise, int col, int most) {
    return (int) (scale * SplitMix.stream(noise, piles.key() + col).nextInt(most + 1));
  }

  /** How good a move in an open column looks without a search, in the units of {@link Term}. */
  static int rate(Piles piles, int col) {
    return piles.gain(col) + (piles.wins(piles.mover(), col, 1) ? SPOILING : 0);
  }

  /**
   * The score of a safe first move, or an upper bound on it if that is at most alpha. It means
   * nothing if the meter has run out.
   */
  int scoreOf(int col, int depth, int alpha, Meter next) {
    meter = next;
    piles.play(col);
    int score = searchReply(depth - 1, 0, alpha, Scores.INFINITE, 1, alpha == -Scores.INFINITE);
    piles.undo(col);
    return score;
  }

  /** The line of the move just scored above alpha; for a win or a loss, to the end of the game. */
  List<Cell> lineOf(int col) {
    return piles.cellsOf(prepend(col, lines[1]));
  }

  private int searchReply(int depth, int reduction, int alpha, int beta, int ply, boolean first) {
    if (!first) {
      int score = -search(depth - reduction, -alpha - 1, -alpha, ply);
      if (score > alpha && reduction > 0) {
        score = -search(depth, -alpha - 1, -alpha, ply);
      }
      if (score <= alpha || beta == alpha + 1) {
        return score;
      }
    }
    return -search(depth, -beta, -alpha, ply);
  }

  private int search(int depth, int alpha, int beta, int ply) {
    lines[ply] = NO_MOVES;
    if (!meter.trySpend(stepsToVisit) || piles.empties() == 0) {
      return 0;
    }
    if (moves[ply] == null) {
      moves[ply] = new int[piles.cols];
    }
    int count = piles.listSafe(moves[ply]);
    if (count == 0) {
      lines[ply] = beta > alpha + 1 ? piles.quickLoss(piles.lastResort()) : NO_MOVES;
      return -Scores.winAt(ply + 2);
    }
    if (count == 1 && ply + depth < MOST_PLIES) {
      return searchMoves(count, depth + 1, alpha, beta, ply);
    }
    if (depth == 0) {
      return Scores.asEstimate((int) (scale * evaluation.score()));
    }
    long entry = table.find(piles.key());
    // An answer from the table has no line, so it is not taken where one is wanted.
    if (beta == alpha + 1 && TranspositionTable.settles(entry, ply, depth, alpha, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    order(moves[ply], count, TranspositionTable.move(entry));
    int score = searchMoves(count, depth, alpha, beta, ply);
    if (!meter.hasRunOut()) {
      int best = score > alpha ? moves[ply][0] : TranspositionTable.move(entry);
      boolean proved = Scores.isWin(score) ? score > alpha : Scores.isLoss(score) && score < beta;
      int worth = proved ? TranspositionTable.EXACT : depth;
      table.store(piles.key(), ply, worth, score, alpha, beta, best);
    }
    return score;
  }

  /** Leaves a move that beats alpha first in the list. */
  private int searchMoves(int count, int depth, int alpha, int beta, int ply) {
    boolean selective = depth < piles.empties();
    int best = -Scores.INFINITE;
    for (int i = 0; i < count && best < beta && !meter.hasRunOut(); i++) {
      boolean mayCut = selective && !Scores.isLoss(best);
      if (mayCut && i >= WIDTH) {
        break;
      }
      int col = moves[ply][i];
      int reduction = mayCut && i >= UNREDUCED_MOVES && depth >= LEAST_DEPTH_TO_REDUCE ? 1 : 0;
      int floor = Math.max(alpha, best);
      piles.play(col);
      int score = searchReply(depth - 1, reduction, floor, beta, ply + 1, i == 0);
      piles.undo(col);
      best = Math.max(best, score);
      if (score > floor) {
        moves[ply][0] = col;
        lines[ply] = beta > alpha + 1 ? prepend(col, lines[ply + 1]) : NO_MOVES;
      }
    }
    return best;
  }

  private void order(int[] columns, int count, int hint) {
    meter.trySpend(stepsToOrder);
    for (int i = 0; i < count; i++) {
      int rating = columns[i] == hint ? Short.MAX_VALUE : rate(piles, columns[i]);
      columns[i] |= -rating << COLUMN_BITS;
    }
    Arrays.sort(columns, 0, count);
    for (int i = 0; i < count; i++) {
      columns[i] &= COLUMN;
    }
  }

  private static int[] prepend(int col, int[] rest) {
    int[] line = new int[rest.length + 1];
    line[0] = col;
    System.arraycopy(rest, 0, line, 1, rest.length);
    return line;
  }
}
