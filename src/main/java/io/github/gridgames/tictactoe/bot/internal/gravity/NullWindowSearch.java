package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Decides exactly whether the side to move can reach a target score, or throws {@link
 * BudgetExceeded}. A draw scores 0, and a win the moves that the winner had left, the winning one
 * included; so a position's score does not depend on the way to it. Only moves that do not lose at
 * once are searched, so below the root the mover never has a win in one. Not thread-safe.
 */
final class NullWindowSearch {
  private static final int TRIED = Integer.MIN_VALUE;

  private final BitGrid grid;
  private final BitLines lines;
  private final StaticBounds bounds;
  private final BitOrder order;
  private final TranspositionTable table;
  private final OpeningBook book;

  /** With fewer empty cells, a position's mirror image is too seldom met to be worth finding. */
  private final int leastEmptiesToMirror;

  // The moves of each position on the path, from its number of empty cells times the columns.
  private final long[] moves;
  private final long[] threatsAfter;
  private final int[] ratings;

  /** That of the last call of {@link #bound}. */
  @SuppressWarnings("NullAway.Init")
  private Meter meter;

  /** The move by which {@link #tryMoves} last reached its target. */
  private long reaching;

  NullWindowSearch(BitGrid grid, BitLines lines, TranspositionTable table, OpeningBook book) {
    this.grid = grid;
    this.lines = lines;
    this.table = table;
    this.book = book;
    bounds = new StaticBounds(grid, lines);
    order = new BitOrder(grid, lines);
    int area = grid.rows * grid.cols;
    leastEmptiesToMirror = area - area / 3;
    moves = new long[(area + 1) * grid.cols];
    threatsAfter = new long[moves.length];
    ratings = new int[moves.length];
  }

  /** The score for winning with a move that is made when so many cells are empty. */
  static int winWith(int empties) {
    return Math.max(0, empties + 1) / 2;
  }

  /**
   * A bound on the position's score: a lower one if it is at least the target, and else an upper
   * one.
   */
  int bound(BitPosition position, int target, Meter next) {
    meter = next;
    meter.spend(1);
    long mover = position.mover();
    long waiter = position.waiter();
    long taken = mover | waiter;
    long allowed = grid.playable(taken);
    int empties = grid.countEmpty(taken);
    long moverThreats = threats(mover, taken);
    long waiterThreats = threats(waiter, taken);
    if ((allowed & moverThreats) != 0) {
      reaching = Long.lowestOneBit(allowed & moverThreats);
      return winWith(empties);
    }
    long safe = grid.safeMoves(taken, waiterThreats);
    if (safe == 0) {
      long blocks = allowed & waiterThreats;
      reaching = Long.lowestOneBit(blocks != 0 ? blocks : allowed);
      return -winWith(empties - 1);
    }
    return tryMoves(mover, waiter, moverThreats, waiterThreats, safe, target);
  }

  /** The move by which {@link #bound} has just reached its target. */
  long reachingMove() {
    return reaching;
  }

  private int search(long mover, long waiter, long moverThreats, long waiterThreats, int target) {
    long taken = mover | waiter;
    int empties = grid.countEmpty(taken);
    int known = book.find(mover, waiter);
    int least = Math.max(-winWith(empties - 3), OpeningBook.leastOf(known));
    int most = Math.min(winWith(empties - 2), OpeningBook.mostOf(known));
    if (least >= target || most < target) {
      return least >= target ? least : most;
    }
    meter.spend(1);
    long stepsBefore = meter.spent();
    long safe = grid.safeMoves(taken, waiterThreats);
    if (isSingle(safe)) {
      return tryMoves(mover, waiter, moverThreats, waiterThreats, safe, target);
    }
    if (target > 0 && !lines.anyWithin(grid.cells & ~waiter)) {
      return 0;
    }
    long key = key(mover, taken, empties);
    long entry = table.find(key);
    if (TranspositionTable.settles(entry, 0, 0, target - 1, target)) {
      return TranspositionTable.score(entry, 0);
    }
    int bound = tryMoves(mover, waiter, moverThreats, waiterThreats, safe, target);
    // The table keeps what took the most work, as other searches keep what is deepest.
    int work = Long.SIZE - Long.numberOfLeadingZeros(1 + meter.spent() - stepsBefore);
    table.store(key, 0, work, bound, target - 1, target, -1);
    return bound;
  }

  /** Tries what is cheap on every move before it searches any. */
  private int tryMoves(
      long mover, long waiter, long moverThreats, long waiterThreats, long safe, int target) {
    long taken = mover | waiter;
    int empties = grid.countEmpty(taken);
    int first = empties * grid.cols;
    int end = first;
    for (long rest = safe; rest != 0; rest &= rest - 1) {
      long move = Long.lowestOneBit(rest);
      long threats = threats(mover | move, taken | move);
      boolean unanswerable = grid.safeMoves(taken | move, threats) == 0;
      int least =
          unanswerable
              ? winWith(empties - 2)
              : -bounds.ceiling(waiter, mover | move, threats, empties - 1);
      if (unanswerable || least >= target) {
        reaching = move;
        return least;
      }
      moves[end] = move;
      threatsAfter[end++] = threats;
    }
    if (winWith(empties - 4) < target) {
      return winWith(empties - 4);
    }
    if (isSingle(safe)) {
      return searchMove(mover, waiter, waiterThreats, first, target);
    }
    for (int i = first; i < end; i++) {
      int least = -knownCeiling(waiter, mover | moves[i], empties - 1, -target);
      if (least >= target) {
        reaching = moves[i];
        return least;
      }
    }
    order.lookAt(mover, waiter, moverThreats, waiterThreats);
    for (int i = first; i < end; i++) {
      ratings[i] = order.rate(moves[i], threatsAfter[i]);
    }
    int best = Integer.MIN_VALUE;
    for (int left = end - first; left > 0 && best < target; left--) {
      best = Math.max(best, searchMove(mover, waiter, waiterThreats, takeBest(first, end), target));
    }
    return best;
  }

  /** The most that the mover can score, by the table if that is low enough, or else by the book. */
  private int knownCeiling(long mover, long waiter, int empties, int enough) {
    long entry = table.find(key(mover, mover | waiter, empties));
    return TranspositionTable.settles(entry, 0, 0, enough, Scores.INFINITE)
        ? TranspositionTable.score(entry, 0)
        : OpeningBook.mostOf(book.find(mover, waiter));
  }

  private int searchMove(long mover, long waiter, long waiterThreats, int index, int target) {
    long move = moves[index];
    int bound =
        -search(waiter, mover | move, waiterThreats & ~move, threatsAfter[index], 1 - target);
    reaching = move;
    return bound;
  }

  private int takeBest(int first, int end) {
    int best = first;
    for (int i = first + 1; i < end; i++) {
      best = ratings[i] > ratings[best] ? i : best;
    }
    ratings[best] = TRIED;
    return best;
  }

  private long threats(long marks, long taken) {
    return lines.completing(marks) & grid.cells & ~taken;
  }

  /**
   * The mover's marks and the cell above each column's pile tell the position. The product spreads
   * them over the table, and loses no bit.
   */
  private long key(long mover, long taken, int empties) {
    long key = (taken + grid.bottom) | mover;
    return (empties < leastEmptiesToMirror ? key : Math.min(key, grid.mirror(key)))
        * SplitMix.GAMMA;
  }

  private static boolean isSingle(long cells) {
    return (cells & (cells - 1)) == 0;
  }
}
