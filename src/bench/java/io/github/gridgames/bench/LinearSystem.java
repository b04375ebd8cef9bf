package io.github.gridgames.bench;

import java.util.stream.IntStream;

/** One Newton step of a regression with a ridge. */
public final class LinearSystem {
  private final int size;

  /** The Hessian, with the gradient as its last column. */
  private final double[][] rows;

  public LinearSystem(double[] weights, double ridge) {
    size = weights.length;
    rows = new double[size][size + 1];
    for (int i = 0; i < size; i++) {
      rows[i][i] = ridge;
      rows[i][size] = ridge * weights[i];
    }
  }

  /** Adds a sample, given the loss's first and second derivatives by its weighted sum. */
  public void add(double[] features, double slope, double curvature) {
    int[] present = IntStream.range(0, size).filter(i -> features[i] != 0).toArray();
    for (int i : present) {
      for (int j : present) {
        rows[i][j] += curvature * features[i] * features[j];
      }
      rows[i][size] += slope * features[i];
    }
  }

  /**
   * Shortens the step where the samples say little, as if that share more had agreed with no
   * change.
   */
  public void damp(double share) {
    for (int i = 0; i < size; i++) {
      rows[i][i] *= 1 + share;
    }
  }

  /** Takes the step, found by Gauss-Jordan elimination; the ridge makes pivoting needless. */
  public void improve(double[] weights) {
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = 0; row < size; row++) {
        double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
        for (int col = pivot; col <= size; col++) {
          rows[row][col] -= factor * rows[pivot][col];
        }
      }
    }
    for (int i = 0; i < size; i++) {
      weights[i] -= rows[i][size] / rows[i][i];
    }
  }

  public static double dot(double[] weights, double[] features) {
    return IntStream.range(0, weights.length).mapToDouble(i -> weights[i] * features[i]).sum();
  }
}
