package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Cell;
import java.util.Collection;

/**
 * The cells of a board as the bits of a {@code long}, column by column from the bottom up. A spare
 * bit above each column stops carries and keeps lines from wrapping round. Immutable.
 */
final class BitGrid {
  final int rows;
  final int cols;

  /** The bits from one column to the next. */
  final int stride;

  final long cells;
  final long bottom;
  final long top;

  /** The top level, and every second one below it. */
  final long evenFromTop;

  BitGrid(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
    stride = rows + 1;
    long lowest = 0;
    for (int col = 0; col < cols; col++) {
      lowest |= 1L << (col * stride);
    }
    bottom = lowest;
    top = bottom << (rows - 1);
    cells = (top << 1) - bottom;
    long alternate = 0;
    for (int down = 0; down < rows; down += 2) {
      alternate |= top >>> down;
    }
    evenFromTop = alternate;
  }

  static boolean fits(int rows, int cols) {
    return (rows + 1) * cols <= Long.SIZE;
  }

  long bitsOf(Collection<Cell> marks) {
    long bits = 0;
    for (Cell cell : marks) {
      bits |= 1L << (cell.col() * stride + rows - 1 - cell.row());
    }
    return bits;
  }

  Cell cellOf(long bit) {
    int index = Long.numberOfTrailingZeros(bit);
    return new Cell(rows - 1 - index % stride, index / stride);
  }

  int countEmpty(long taken) {
    return Long.bitCount(cells & ~taken);
  }

  /** The cells where a mark can land. */
  long playable(long taken) {
    return (taken + bottom) & cells;
  }

  /** The playable cells after which the other side cannot win at once on one of its threats. */
  long safeMoves(long taken, long threats) {
    long moves = playable(taken);
    long blocks = moves & threats;
    if (blocks != 0) {
      moves = (blocks & (blocks - 1)) == 0 ? blocks : 0;
    }
    return moves & ~(threats >>> 1);
  }

  /** Every cell of the columns that hold any of the given cells. */
  long columnsOf(long some) {
    long spares = (some + cells) & ~cells;
    return spares - (spares >>> rows);
  }

  /** Swaps left and right, spare bits included. */
  long mirror(long bits) {
    long wholeColumn = -1L >>> (Long.SIZE - stride);
    long mirrored = 0;
    for (int col = 0; col < cols; col++) {
      mirrored = (mirrored << stride) | ((bits >>> (col * stride)) & wholeColumn);
    }
    return mirrored;
  }
}
