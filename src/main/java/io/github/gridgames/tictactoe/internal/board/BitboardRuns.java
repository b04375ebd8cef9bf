package io.github.gridgames.tictactoe.internal.board;

import java.util.stream.IntStream;

/**
 * Finds a run on a board that fits one long, by shifting all its cells at once. On so small a board
 * that beats walking the lines, whose every branch is a coin flip to the processor.
 */
final class BitboardRuns {
  /** Two bits a cell, and room to shift by a row and a cell. */
  static final int MAX_CELLS = 30;

  /** By the board's width, the cells of its first column. */
  private static final long[] LEFT_EDGES =
      IntStream.rangeClosed(0, MAX_CELLS).mapToLong(BitboardRuns::leftEdge).toArray();

  private BitboardRuns() {}

  /** The cells are the low bits of each pair, in row-major order. */
  static boolean hasRun(long cells, int cols, int length) {
    long canGoLeft = cells & ~LEFT_EDGES[cols];
    long canGoRight = cells & ~(LEFT_EDGES[cols] >>> 2);
    // Each holds the cells from which a run of the length so far leads that way.
    long right = cells;
    long down = cells;
    long downRight = cells;
    long downLeft = cells;
    // Counted by a bit, since the JIT's unrolling of a plain loop costs more than its few steps.
    for (int steps = 1 << (Math.min(length, MAX_CELLS + 1) - 1); steps > 1; steps >>>= 1) {
      right = canGoRight & (right >>> 2);
      down = cells & (down >>> (2 * cols));
      downRight = canGoRight & (downRight >>> (2 * cols + 2));
      downLeft = canGoLeft & (downLeft >>> (2 * cols - 2));
    }
    return (right | down | downRight | downLeft) != 0;
  }

  private static long leftEdge(int cols) {
    return IntStream.rangeClosed(0, MAX_CELLS)
        .filter(cell -> cols > 0 && cell % cols == 0)
        .mapToLong(cell -> 1L << (2 * cell))
        .sum();
  }
}
