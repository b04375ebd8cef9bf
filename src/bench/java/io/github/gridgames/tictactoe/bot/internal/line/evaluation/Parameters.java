package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A table of weights that Adam learns. Each row is a sum of parts, which it shares with rows like
 * it, so a row that is rarely seen starts from what the others have taught.
 */
final class Parameters {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.998f;

  /** The weights as they will be shipped, rounded and bounded. */
  final float[][] rows;

  /** For each weight, the gradient that has been summed since the last step. */
  final float[][] gradients;

  private final int[][] partsOfRow;
  private final int width;
  private final float scale;
  private final float limit;
  private final float[] parts;
  private final float[] partGradients;
  private final float[] means;
  private final float[] squares;

  /** The rows from this part on are their own, and fade unless the data holds them up. */
  private final int firstOwnPart;

  /** A weight is a multiple of 1 / scale, and at most limit / scale from 0. */
  Parameters(
      int count, int width, IntFunction<int[]> partsOf, int firstOwnPart, int scale, int limit) {
    this.width = width;
    this.firstOwnPart = firstOwnPart;
    this.scale = scale;
    this.limit = limit;
    rows = new float[count][width];
    gradients = new float[count][width];
    partsOfRow = IntStream.range(0, count).mapToObj(partsOf).toArray(int[][]::new);
    int partCount = Arrays.stream(partsOfRow).flatMapToInt(Arrays::stream).max().orElseThrow() + 1;
    parts = new float[partCount * width];
    partGradients = new float[parts.length];
    means = new float[parts.length];
    squares = new float[parts.length];
  }

  void add(int part, int column, double amount) {
    parts[part * width + column] += (float) amount;
  }

  /** Takes what is positive in a row off its last part. */
  void keepNegative(int row) {
    int[] own = partsOfRow[row];
    sum(row);
    for (int column = 0; column < width; column++) {
      add(own[own.length - 1], column, -Math.max(0, rows[row][column]));
    }
  }

  /** Gradients far below the floor move a weight less than in full. */
  void step(float rate, float floor, float decay) {
    for (int row = 0; row < rows.length; row++) {
      float[] gradient = gradients[row];
      for (int part : partsOfRow[row]) {
        for (int column = 0; column < width; column++) {
          partGradients[part * width + column] += gradient[column];
        }
      }
      Arrays.fill(gradient, 0);
    }
    for (int i = 0; i < parts.length; i++) {
      // The tiny addition keeps unused weights from the subnormal numbers, which are slow.
      float gradient = partGradients[i] + 1e-12f;
      means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * gradient;
      squares[i] = MEMORY * squares[i] + (1 - MEMORY) * gradient * gradient;
      parts[i] -= rate * means[i] / ((float) Math.sqrt(squares[i]) + floor);
    }
    for (int i = firstOwnPart * width; i < parts.length; i++) {
      parts[i] *= 1 - rate * decay;
    }
    Arrays.fill(partGradients, 0);
  }

  /** Brings {@link #rows} up to date. */
  void refresh() {
    for (int row = 0; row < rows.length; row++) {
      sum(row);
    }
  }

  private void sum(int row) {
    float[] weights = rows[row];
    Arrays.fill(weights, 0);
    for (int part : partsOfRow[row]) {
      for (int column = 0; column < width; column++) {
        weights[column] += parts[part * width + column];
      }
    }
    for (int column = 0; column < width; column++) {
      float rounded = (float) Math.rint(weights[column] * scale);
      weights[column] = (rounded > limit ? limit : rounded < -limit ? -limit : rounded) / scale;
    }
  }

  /** A weight as the whole number that is shipped. */
  int shipped(int row, int column) {
    return Math.round(rows[row][column] * scale);
  }
}
