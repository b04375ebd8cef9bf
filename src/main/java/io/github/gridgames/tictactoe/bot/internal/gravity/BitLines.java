package io.github.gridgames.tictactoe.bot.internal.gravity;

import java.util.stream.IntStream;

/** Finds lines of k among the cells of a {@link BitGrid}, all at once by shifting. Immutable. */
class BitLines {
  final int k;

  /** The bits from a cell to the next of its line, for each direction in which a line fits. */
  private final int[] steps;

  /** For each of those directions, the first cells of its lines. */
  private final long[] starts;

  BitLines(int k, BitGrid grid) {
    this.k = k;
    steps =
        IntStream.of(1, grid.stride - 1, grid.stride, grid.stride + 1)
            .filter(step -> (k - 1L) * step < Long.SIZE)
            .toArray();
    starts = IntStream.of(steps).mapToLong(step -> runs(grid.cells, step)).toArray();
  }

  /** The fastest kind for the size. */
  static BitLines of(int k, BitGrid grid) {
    return k == 4 && grid.cols >= 4 ? new Fours(grid) : new BitLines(k, grid);
  }

  /** The steps of the directions in which a line fits, but for the upright one. */
  int[] stepsAcross() {
    return IntStream.of(steps).filter(step -> step > 1).toArray();
  }

  /** The cells that would complete a line of the marks, and perhaps some taken or spare bits. */
  long completing(long marks) {
    long found = 0;
    for (int direction = 0; direction < steps.length; direction++) {
      long noGap = starts[direction];
      long oneGap = noGap;
      for (int i = 0; i < k; i++) {
        long next = marks >>> (i * steps[direction]);
        oneGap = (oneGap & next) | noGap;
        noGap &= next;
      }
      found |= spread(oneGap, steps[direction]);
    }
    return found;
  }

  /** Whether a line lies wholly within the cells. */
  boolean anyWithin(long cells) {
    long found = 0;
    for (int step : steps) {
      found |= runs(cells, step);
    }
    return found != 0;
  }

  /** The first cells of the lines, in one direction, that lie wholly within the cells. */
  long runs(long cells, int step) {
    long firsts = cells;
    for (int i = 1; i < k; i++) {
      firsts &= cells >>> (i * step);
    }
    return firsts;
  }

  /** All the cells of the lines, in one direction, that have the given first cells. */
  long spread(long firsts, int step) {
    long cells = firsts;
    for (int i = 1; i < k; i++) {
      cells |= firsts << (i * step);
    }
    return cells;
  }

  /** Connect Four's own length, without loops. */
  private static final class Fours extends BitLines {
    private final int stride;

    Fours(BitGrid grid) {
      super(4, grid);
      stride = grid.stride;
    }

    @Override
    long completing(long marks) {
      long onTop = (marks & (marks << 1) & (marks << 2)) << 1;
      return onTop | gaps(marks, stride - 1) | gaps(marks, stride) | gaps(marks, stride + 1);
    }

    @Override
    boolean anyWithin(long cells) {
      long slanted = runs(cells, stride - 1) | runs(cells, stride + 1);
      return (runs(cells, 1) | runs(cells, stride) | slanted) != 0;
    }

    private static long gaps(long marks, int step) {
      long before = marks << step;
      long after = marks >>> step;
      long twoBefore = before & (before << step);
      long twoAfter = after & (after >>> step);
      return (twoBefore & ((twoBefore << step) | after))
          | (twoAfter & ((twoAfter >>> step) | before));
    }

    @Override
    long runs(long cells, int step) {
      long pairs = cells & (cells >>> step);
      return pairs & (pairs >>> (2 * step));
    }
  }
}
