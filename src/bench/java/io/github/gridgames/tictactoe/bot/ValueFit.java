package io.github.gridgames.tictactoe.bot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the evaluation: logistic regression by Newton's method, with a ridge for rare features. */
final class ValueFit {
  private static final int ITERATIONS = 7;
  private static final double RIDGE = 30;

  private ValueFit() {}

  static int[] fit(List<Sample> all) {
    List<Sample> samples = all.stream().filter(sample -> !Double.isNaN(sample.target())).toList();
    double[] weights = new double[Sample.FEATURES];
    double loss = 0;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      // The Hessian, with the gradient as its last column.
      double[][] system = new double[weights.length][weights.length + 1];
      loss = samples.stream().mapToDouble(sample -> add(sample, weights, system)).sum();
      for (int i = 0; i < weights.length; i++) {
        system[i][i] += RIDGE;
        system[i][weights.length] += RIDGE * weights[i];
      }
      double[] step = solve(system);
      Arrays.setAll(weights, i -> weights[i] - step[i]);
    }
    System.out.printf("evaluation: mean squared error %.5f%n", loss / samples.size());
    return Arrays.stream(weights)
        .mapToInt(weight -> (int) Math.round(weight * Sample.SCORE_SCALE * Tally.WEIGHT_SCALE))
        .toArray();
  }

  private static double add(Sample sample, double[] weights, double[][] system) {
    short[] features = sample.features();
    int[] present = IntStream.range(0, features.length).filter(i -> features[i] != 0).toArray();
    double logOdds = Arrays.stream(present).mapToDouble(i -> weights[i] * features[i]).sum();
    double chance = Sample.chanceOf(logOdds * Sample.SCORE_SCALE);
    double error = chance - sample.target();
    for (int i : present) {
      double curvature = chance * (1 - chance) * features[i];
      for (int j : present) {
        system[i][j] += curvature * features[j];
      }
      system[i][weights.length] += error * features[i];
    }
    return error * error;
  }

  /** Gauss-Jordan elimination; the ridge makes pivoting needless. */
  private static double[] solve(double[][] system) {
    int size = system.length;
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = 0; row < size; row++) {
        double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
        for (int col = pivot; col <= size; col++) {
          system[row][col] -= factor * system[pivot][col];
        }
      }
    }
    return IntStream.range(0, size).mapToDouble(i -> system[i][size] / system[i][i]).toArray();
  }
}
