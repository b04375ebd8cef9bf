package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.Board;
import java.util.Arrays;

/**
 * What is proved of Connect Four's early positions: the exact score of each with up to eight marks,
 * and the outcome of those with nine and of later ones that are slow to solve. Immutable.
 *
 * <p>A value is for the side to move. It is a score as {@link NullWindowSearch} counts, plus or
 * minus {@link #SOME_WIN}, or {@link #ABSENT}.
 */
public final class OpeningBook {
  public static final OpeningBook EMPTY = new OpeningBook(new long[0], new byte[0]);

  static final int K = 4;
  static final BitGrid GRID = new BitGrid(6, 7);

  /** Beyond so many, positions are too many to look up, and too seldom slow. */
  static final int MOST_MARKS = 15;

  /** A win of any length. No score is as high. */
  static final int SOME_WIN = 32;

  static final int ABSENT = 64;

  private final long[] keys;
  private final byte[] values;

  /** Takes rising keys, and a value for each. */
  OpeningBook(long[] keys, byte[] values) {
    this.keys = keys;
    this.values = values;
  }

  public static boolean covers(int k, Board board) {
    return k == K && board.rows() == GRID.rows && board.cols() == GRID.cols;
  }

  /** The one in the jar, which is read when it is first asked for; empty for any other game. */
  public static OpeningBook of(int k, Board board) {
    return covers(k, board) ? BookFile.BOOK.get() : EMPTY;
  }

  /** Whether it has any position with as many marks. An empty book does not count them. */
  boolean reaches(Board board) {
    return keys.length > 0 && GRID.rows * GRID.cols - board.emptyCells().size() <= MOST_MARKS;
  }

  int find(long mover, long waiter) {
    if (Long.bitCount(mover | waiter) > MOST_MARKS || keys.length == 0) {
      return ABSENT;
    }
    int at = Arrays.binarySearch(keys, keyOf(mover, waiter));
    return at < 0 ? ABSENT : values[at];
  }

  /** The least score that a value allows. */
  static int leastOf(int value) {
    return value == ABSENT ? -SOME_WIN : value == SOME_WIN ? 1 : value;
  }

  static int mostOf(int value) {
    return value == ABSENT ? SOME_WIN : value == -SOME_WIN ? -1 : value;
  }

  /** One for a position and its mirror image. Keys lie close together, which keeps a file short. */
  static long keyOf(long mover, long waiter) {
    return Math.min(digitsOf(mover, waiter), digitsOf(GRID.mirror(mover), GRID.mirror(waiter)));
  }

  /** In base three: a 0 for each column, and after it a 1 or a 2 for each of its marks. */
  private static long digitsOf(long mover, long waiter) {
    long digits = 0;
    for (int col = 0; col < GRID.cols; col++) {
      digits *= 3;
      for (long cell = 1L << (col * GRID.stride); (cell & (mover | waiter)) != 0; cell <<= 1) {
        digits = 3 * digits + ((cell & mover) != 0 ? 1 : 2);
      }
    }
    return digits;
  }
}
