package io.github.gridgames.tictactoe.bot.internal.gravity;

/**
 * Shows without a search that the mover cannot win, on a board so low that only level lines fit.
 * Such boards are wide, and too full of harmless moves to search. Two neighboring columns of one
 * height are twins: the waiting side answers a move in either by the same level in the other, and
 * so spoils every line across both. Immutable.
 */
final class TwinColumns {
  private final BitGrid grid;
  private final BitLines lines;

  TwinColumns(BitGrid grid, BitLines lines) {
    this.grid = grid;
    this.lines = lines;
  }

  /** Picks twins from the left, each as far right as the first line still open allows. */
  boolean holdOff(long mover, long waiter) {
    if (grid.rows >= lines.k || grid.cols < lines.k) {
      return false;
    }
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
