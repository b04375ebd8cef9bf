package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the move order: softmax regression on the moves that search chose, by AdaGrad. */
final class OrderFit {
  private static final int EPOCHS = 6;
  private static final double RATE = 0.05;
  private static final int CODE_MASK = (1 << Sample.CODE_BITS) - 1;

  /** Urgency is in hundredths of a natural logarithm. */
  private static final double URGENCY_SCALE = 100;

  private final double[] weights = new double[2 * Sample.PAIRS];
  private final double[] squaredGradients = new double[weights.length];

  private OrderFit() {}

  static int[] fit(List<Sample> all, long seed) {
    List<Sample> samples = all.stream().filter(sample -> sample.chosen() >= 0).toList();
    OrderFit fit = new OrderFit();
    SplitMix random = new SplitMix(seed);
    int[] order = IntStream.range(0, samples.size()).toArray();
    double loss = 0;
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      random.sampleToFront(order, order.length, order.length);
      loss = Arrays.stream(order).mapToDouble(i -> fit.learn(samples.get(i))).sum();
    }
    System.out.printf("move order: cross-entropy %.4f%n", loss / samples.size());
    return Arrays.stream(fit.weights).mapToInt(w -> (int) Math.round(w * URGENCY_SCALE)).toArray();
  }

  private double learn(Sample sample) {
    double[] odds =
        Arrays.stream(sample.moves()).mapToDouble(move -> Math.exp(logOdds(move))).toArray();
    double total = Arrays.stream(odds).sum();
    double[] gradient = new double[weights.length];
    for (int i = 0; i < odds.length; i++) {
      double error = odds[i] / total - (i == sample.chosen() ? 1 : 0);
      for (int pair : Sample.PAIRS_BY_CODE[sample.moves()[i] >>> Sample.CODE_BITS]) {
        gradient[pair] += error;
      }
      for (int pair : Sample.PAIRS_BY_CODE[sample.moves()[i] & CODE_MASK]) {
        gradient[Sample.PAIRS + pair] += error;
      }
    }
    for (int i = 0; i < weights.length; i++) {
      squaredGradients[i] += gradient[i] * gradient[i];
      weights[i] -= RATE * gradient[i] / Math.sqrt(squaredGradients[i] + 0.1);
    }
    return -Math.log(odds[sample.chosen()] / total);
  }

  private double logOdds(int move) {
    double sum = 0;
    for (int pair : Sample.PAIRS_BY_CODE[move >>> Sample.CODE_BITS]) {
      sum += weights[pair];
    }
    for (int pair : Sample.PAIRS_BY_CODE[move & CODE_MASK]) {
      sum += weights[Sample.PAIRS + pair];
    }
    return sum;
  }
}
