package io.github.gridgames.bench;

import java.util.Locale;

/** The mean of independent results, with its 95% interval by the normal approximation. */
public final class Mean {
  private static final double Z = 1.96;

  private long count;
  private double sum;
  private double sumOfSquares;

  public void add(double value) {
    count++;
    sum += value;
    sumOfSquares += value * value;
  }

  long count() {
    return count;
  }

  double value() {
    return sum / count;
  }

  @Override
  public String toString() {
    if (count < 2) {
      return String.format(Locale.ROOT, "%.2f +/- ?", value());
    }
    double variance = Math.max(0, sumOfSquares - sum * value()) / (count - 1);
    return String.format(Locale.ROOT, "%.2f +/- %.2f", value(), Z * Math.sqrt(variance / count));
  }
}
