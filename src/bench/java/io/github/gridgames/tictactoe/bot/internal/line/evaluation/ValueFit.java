package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.bench.LinearSystem;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the evaluation: logistic regression by Newton's method, with a ridge for rare features. */
final class ValueFit {
  private static final int ITERATIONS = 7;
  private static final double RIDGE = 30;

  private ValueFit() {}

  static int[] fit(List<Sample> samples) {
    double[] weights = new double[Sample.FEATURES];
    double loss = 0;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      LinearSystem system = new LinearSystem(weights, RIDGE);
      loss = samples.stream().mapToDouble(sample -> add(sample, weights, system)).sum();
      system.improve(weights);
    }
    System.out.printf("evaluation: mean squared error %.5f%n", loss / samples.size());
    return Arrays.stream(weights)
        .mapToInt(weight -> (int) Math.round(weight * Evaluation.SCORE_SCALE * Weights.SCALE))
        .toArray();
  }

  private static double add(Sample sample, double[] weights, LinearSystem system) {
    double[] features =
        IntStream.range(0, weights.length).mapToDouble(i -> sample.features()[i]).toArray();
    double chance =
        RecordedGame.chanceOf(LinearSystem.dot(weights, features) * Evaluation.SCORE_SCALE);
    double error = chance - sample.target();
    system.add(features, error, chance * (1 - chance));
    return error * error;
  }
}
