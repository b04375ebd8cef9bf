package io.github.gridgames.tictactoe.bot.internal.gravity;

/**
 * Bounds a score without a search, by what the waiting side gets from only answering. It answers on
 * top of each move in a column with an even number of free cells, and answers the lowest cell of an
 * odd column with that of another: Allis's claimeven and baseinverse. A column may be counted only
 * up to a threat of the waiting side, as the game ends there. If the mover has no line among the
 * cells that this leaves it, it cannot win. Immutable.
 */
final class FollowUp {
  static final int NO_BOUND = Long.SIZE;

  private final BitGrid grid;
  private final BitLines lines;

  FollowUp(BitGrid grid, BitLines lines) {
    this.grid = grid;
    this.lines = lines;
  }

  /**
   * The most that the mover can score, as {@link NullWindowSearch} counts, or {@link #NO_BOUND}.
   */
  int ceiling(long mover, long waiter, long waiterThreats, int empties) {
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
}
