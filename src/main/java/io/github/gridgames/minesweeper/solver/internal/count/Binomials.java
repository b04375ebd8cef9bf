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
   * Fills an array of zeros with {@link WideFloat} numbers in the proportions of "n choose k", "n
   * choose k - 1" and so on. Clearing the denominators keeps them whole, and the cost does not
   * depend on n. Returns the logarithm of the factor that makes them the true numbers.
   */
  static double fillDescending(long[] ways, int n, int k) {
    int least = Math.max(0, k - (ways.length - 1));
    int most = Math.min(n, k);
    long numerators = WideFloat.ONE;
    for (int i = least; i <= most; i++) {
      ways[k - i] = numerators;
      numerators = WideFloat.multiply(numerators, WideFloat.of(n - i));
    }
    long denominators = WideFloat.ONE;
    for (int i = most - 1; i >= least; i--) {
      denominators = WideFloat.multiply(denominators, WideFloat.of(i + 1));
      ways[k - i] = WideFloat.multiply(ways[k - i], denominators);
    }
    return least > most ? 0 : log(n, least) - WideFloat.log(denominators);
  }

  /** The natural logarithm of "n choose k". */
  private static double log(int n, int k) {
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
