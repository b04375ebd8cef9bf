package io.github.gridgames.tictactoe.bot.internal.gravity;

/**
 * Bounds a score without a search, by what the waiting side gets from only answering. Immutable.
 */
final class StaticBounds {
  static final int NO_BOUND = Long.SIZE;

  private final BitGrid grid;
  private final BitLines lines;

  StaticBounds(BitGrid grid, BitLines lines) {
    this.grid = grid;
    this.lines = lines;
  }

  /**
   * The most that the mover can score, as {@link NullWindowSearch} counts, or {@link #NO_BOUND}.
   */
  int ceiling(long mover, long waiter, long waiterThreats, int empties) {
    int ceiling = byFollowingUp(mover, waiter, waiterThreats, empties);
    return ceiling > 0 && grid.rows < lines.k && twinsHoldOff(mover, waiter) ? 0 : ceiling;
  }

  /**
   * The waiting side answers on top of each move in a column with an even number of free cells, and
   * answers the lowest cell of an odd column with that of another: Allis's claimeven and
   * baseinverse. A column may be counted only up to a threat of the waiting side, as the game ends
   * there. If the mover has no line among the cells that this leaves it, it cannot win.
   */
  int byFollowingUp(long mover, long waiter, long waiterThreats, int empties) {
    long threats = waiterThreats & ~grid.playable(mover | waiter);
    long even = threats & grid.evenFromTop;
    if (empties % 2 == 0) {
      return ceilingUpTo(even, mover, waiter, empties);
    }
    // Answers need an even number of cells, so one threat must cut off an odd number.
    int least = NO_BOUND;
    for (long odd = threats & ~even; odd != 0 && least == NO_BOUND; odd &= odd - 1) {
      least = ceilingUpTo(even | Long.lowestOneBit(odd), mover, waiter, empties);
    }
    return least;
  }

  private int ceilingUpTo(long threats, long mover, long waiter, int empties) {
    long taken = mover | waiter;
    long ends = threats | grid.top;
    long borrowed = ends - grid.bottom;
    long inPlay = (ends ^ borrowed) & ~taken;
    int length = Long.bitCount(inPlay);
    if (length % 2 != 0) {
      return NO_BOUND;
    }
    long endingOdd = grid.columnsOf(ends & ~borrowed & ~grid.evenFromTop);
    long answers = inPlay & (grid.evenFromTop ^ endingOdd) & ~grid.playable(taken);
    if (lines.anyWithin(mover | (inPlay & ~answers))) {
      return NO_BOUND;
    }
    return lines.anyWithin(waiter | answers) ? -NullWindowSearch.winWith(empties - length + 1) : 0;
  }

  /**
   * Whether the mover cannot win, on a board so low that only level lines fit. Such boards are
   * wide, and too full of harmless moves to search. Two neighboring columns of one height are
   * twins: the waiting side answers a move in either by the same level in the other, and so spoils
   * every line across both. Twins are picked from the left, each as far right as the first open
   * line allows.
   */
  boolean twinsHoldOff(long mover, long waiter) {
    int stride = grid.stride;
    long empty = grid.cells & ~(mover | waiter);
    long playable = grid.playable(mover | waiter);
    // With an odd number of cells left the waiter may have to move first into a pair of twins, and
    // then only their lowest level is sure.
    long sure = Long.bitCount(empty) % 2 == 0 ? empty : playable;
    long leftTwins = sure & grid.columnsOf(playable & (playable >>> stride));
    for (long open = lines.runs(mover | empty, stride); open != 0; ) {
      long line = lines.spread(Long.lowestOneBit(open), stride);
      long choices = leftTwins & line & (line >>> stride);
      if (choices == 0) {
        return false;
      }
      long left = grid.columnsOf(Long.highestOneBit(choices));
      leftTwins &= ~(left | (left << stride) | (left >>> stride));
      for (int back = 0; back < lines.k - 1; back++) {
        open &= ~((left & sure) >>> (back * stride));
      }
    }
    return true;
  }
}
