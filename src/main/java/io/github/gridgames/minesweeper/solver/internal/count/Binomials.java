package io.github.gridgames.minesweeper.solver.internal.count;

import java.util.stream.Stream;

/** The ways to choose mines among cells that nothing tells apart. */
final class Binomials {
  /** Rows up to this are kept; only custom grids have larger groups of cells. */
  private static final int KEPT_ROWS = 24;

  private static final long[][] SMALL =
      Stream.iterate(new long[] {WideFloat.ONE}, Binomials::next)
          .limit(KEPT_ROWS + 1)
          .toArray(long[][]::new);
  private static final double[] LOG_FACTORIALS = logFactorials(1024);

  private Binomials() {}

  /** Row n of Pascal's triangle, as {@link WideFloat} numbers. The caller must not change it. */
  static long[] row(int n) {
    long[] row = SMALL[Math.min(n, KEPT_ROWS)];
    while (row.length <= n) {
      row = next(row);
    }
    return row;
  }

  /**
   * {@link WideFloat} numbers in the proportions of "n choose k" for k from {@code least} to {@code
   * most}. Clearing the denominators keeps them whole, and the cost does not depend on n.
   */
  static long[] proportions(int n, int least, int most) {
    long[] ways = new long[most - least + 1];
    ways[0] = WideFloat.ONE;
    for (int k = least + 1; k <= most; k++) {
      ways[k - least] = WideFloat.multiply(ways[k - least - 1], WideFloat.of(n - k + 1));
    }
    long denominators = WideFloat.ONE;
    for (int k = most - 1; k >= least; k--) {
      denominators = WideFloat.multiply(denominators, WideFloat.of(k + 1));
      ways[k - least] = WideFloat.multiply(ways[k - least], denominators);
    }
    return ways;
  }

  /** The natural logarithm of "n choose k". */
  static double log(int n, int k) {
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
  }

  private static double logFactorial(int n) {
    if (n < LOG_FACTORIALS.length) {
      return LOG_FACTORIALS[n];
    }
    // Stirling's series; its next term is below 1e-11 here.
    return n * (StrictMath.log(n) - 1) + StrictMath.log(2 * Math.PI * n) / 2 + 1 / (12.0 * n);
  }

  private static double[] logFactorials(int count) {
    double[] logs = new double[count];
    for (int n = 2; n < count; n++) {
      logs[n] = logs[n - 1] + StrictMath.log(n);
    }
    return logs;
  }

  private static long[] next(long[] row) {
    long[] next = new long[row.length + 1];
    for (int k = 0; k < next.length; k++) {
      next[k] =
          WideFloat.add(
              k > 0 ? row[k - 1] : WideFloat.ZERO, k < row.length ? row[k] : WideFloat.ZERO);
    }
    return next;
  }
}
