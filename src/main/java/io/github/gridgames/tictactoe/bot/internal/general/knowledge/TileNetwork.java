package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns.NETWORK;

import io.github.gridgames.internal.SplitMix;

/**
 * A small neural network, for a board that tuples tile. Each tile's entry picks a few features, and
 * one hidden layer joins those of all tiles with the rule's key. So it can see what no sum of
 * patterns can, such as two won small boards in a line. Not thread-safe.
 *
 * <p>Its weights are the features of each weight of the layout, and then rows of {@link #HIDDEN}
 * for each side: one for each feature of each tile, one for each key, and one for the output.
 */
final class TileNetwork {
  static final int FEATURES = 4;
  static final int HIDDEN = 48;
  private static final int KEYS = 16;

  private final PatternLayout layout;
  private final float[] weights;
  private final int firstRow;
  private final int outputRow;

  /** Where each tile's features begin, and the sums that those give the hidden units. */
  private final int[] features;

  private final float[] sums = new float[HIDDEN];

  /** It begins with empty tiles, whose features are 0, and serves until the weights change. */
  TileNetwork(PatternLayout layout, float[] weights, int side) {
    this.layout = layout;
    this.weights = weights;
    features = new int[layout.tiles.length];
    firstRow = FEATURES * layout.weights + side * rowsOf(layout) * HIDDEN;
    outputRow = firstRow + (rowsOf(layout) - 1) * HIDDEN;
  }

  private static int rowsOf(PatternLayout layout) {
    return layout.tiles.length * FEATURES + KEYS + 1;
  }

  static int weightsFor(PatternLayout layout) {
    return layout.tiles.length == 0 ? 1 : FEATURES * layout.weights + 2 * rowsOf(layout) * HIDDEN;
  }

  /** Weights that all start alike would stay alike. */
  static void scatter(PatternLayout layout, float[] weights) {
    SplitMix random = new SplitMix(0);
    for (int weight = FEATURES * layout.weights; weight < weights.length; weight++) {
      weights[weight] = (float) (random.nextDouble() - 0.5) * 0.5f;
    }
  }

  /** What it adds to the logarithm of the odds, given each tuple's entry. */
  float logOdds(int[] entries, long key) {
    for (int tile = 0; tile < features.length; tile++) {
      int now = FEATURES * layout.weightOf[entries[layout.tiles[tile]]];
      for (int i = 0; now != features[tile] && i < FEATURES; i++) {
        float change = weights[now + i] - weights[features[tile] + i];
        int row = firstRow + (tile * FEATURES + i) * HIDDEN;
        for (int unit = 0; unit < HIDDEN; unit++) {
          sums[unit] += change * weights[row + unit];
        }
      }
      features[tile] = now;
    }
    int biases = rowOf(key);
    float total = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      float input = sums[unit] + weights[biases + unit];
      total += (input + Math.abs(input)) * weights[outputRow + unit];
    }
    return total / 2;
  }

  /** Passes the error of the last {@link #logOdds} back to the weights. */
  void backpropagate(long key, float error, PatternFit fit) {
    int biases = rowOf(key);
    for (int unit = 0; unit < HIDDEN; unit++) {
      float input = sums[unit] + weights[biases + unit];
      if (input > 0) {
        float blame = error * weights[outputRow + unit];
        fit.add(NETWORK, outputRow + unit, error * input);
        fit.add(NETWORK, biases + unit, blame);
        for (int row = 0; row < features.length * FEATURES; row++) {
          int feature = features[row / FEATURES] + row % FEATURES;
          if (feature >= FEATURES) {
            fit.add(NETWORK, firstRow + row * HIDDEN + unit, blame * weights[feature]);
            fit.add(NETWORK, feature, blame * weights[firstRow + row * HIDDEN + unit]);
          }
        }
      }
    }
  }

  private int rowOf(long key) {
    return outputRow - HIDDEN * (1 + (key > 0 && key < KEYS ? (int) key : 0));
  }
}
