package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;

/**
 * Decides exactly whether the side to move can reach a target score, or throws {@link
 * BudgetExceeded}. A draw scores 0, and a win the moves that the winner had left, the winning one
 * included; so a position's score does not depend on the way to it. Only moves that do not lose at
 * once are searched, so below the root the mover never has a win in one. Not thread-safe.
 */
final class NullWindowSearch {
  /** A table entry holds the least score, the most score and the logarithm of the work, in turn. */
  private static final int FIELD_BITS = 7;

  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int ZERO = 1 << (FIELD_BITS - 1);

  /** With fewer empty cells, searching a move is cheaper than looking all of them up first. */
  private static final int LEAST_EMPTIES_TO_PEEK = 12;

  private static final int TRIED = Integer.MIN_VALUE;

  private final BitGrid grid;
  private final BitLines lines;
  private final StaticBounds bounds;
  private final BitOrder order;
  private final PositionTable table;
  private final OpeningBook book;

  /** With fewer empty cells, a position's mirror image is too seldom met to be worth finding. */
  private final int leastEmptiesToMirror;

  // The moves of each position on the path, from its number of empty cells times the columns.
  private final long[] moves;
  private final long[] threatsAfter;
  private final int[] ratings;

  private long steps;

  /** That of the last call of {@link #bound}. */
  @SuppressWarnings("NullAway.Init")
  private Meter meter;

  /** The move by which {@link #tryMoves} last reached its target. */
  private long reaching;

  NullWindowSearch(BitGrid grid, BitLines lines, PositionTable table, OpeningBook book) {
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

  long steps() {
    return steps;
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
    long stepsBefore = steps++;
    long safe = grid.safeMoves(taken, waiterThreats);
    if (isSingle(safe)) {
      return tryMoves(mover, waiter, moverThreats, waiterThreats, safe, target);
    }
    if (target > 0 && !lines.anyWithin(grid.cells & ~waiter)) {
      return 0;
    }
    long key = key(mover, taken, empties);
    int entry = table.get(key);
    if (entry != PositionTable.ABSENT) {
      least = leastOf(entry);
      most = mostOf(entry);
      if (least >= target || most < target) {
        return least >= target ? least : most;
      }
    }
    int bound = tryMoves(mover, waiter, moverThreats, waiterThreats, safe, target);
    long work = steps - stepsBefore;
    table.put(key, bound >= target ? entry(bound, most, work) : entry(least, bound, work));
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
    for (int i = first; i < end && empties >= LEAST_EMPTIES_TO_PEEK; i++) {
      int least = -knownCeiling(waiter, mover | moves[i], empties - 1);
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

  private int knownCeiling(long mover, long waiter, int empties) {
    int entry = table.get(key(mover, mover | waiter, empties));
    return entry == PositionTable.ABSENT
        ? OpeningBook.mostOf(book.find(mover, waiter))
        : mostOf(entry);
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

  /** The mover's marks and the cell above each column's pile, which together tell the position. */
  private long key(long mover, long taken, int empties) {
    long key = (taken + grid.bottom) | mover;
    return empties < leastEmptiesToMirror ? key : Math.min(key, grid.mirror(key));
  }

  private static boolean isSingle(long cells) {
    return (cells & (cells - 1)) == 0;
  }

  private static int entry(int least, int most, long work) {
    int worth = Long.SIZE - Long.numberOfLeadingZeros(work);
    return worth << PositionTable.WORTH_SHIFT | (most + ZERO) << FIELD_BITS | (least + ZERO);
  }

  private static int leastOf(int entry) {
    return (entry & FIELD) - ZERO;
  }

  private static int mostOf(int entry) {
    return ((entry >>> FIELD_BITS) & FIELD) - ZERO;
  }
}
