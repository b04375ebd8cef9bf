package io.github.gridgames.minesweeper.solver.internal.guess;

import java.util.List;

/** An amount for each {@link GuessFeature}. Not thread-safe. */
@SuppressWarnings("EnumOrdinal") // An array, as an EnumMap would box every sum.
final class FeatureVector {
  private static final List<GuessFeature> FEATURES = List.of(GuessFeature.values());

  private final double[] amounts = new double[FEATURES.size()];

  void add(GuessFeature feature, double amount) {
    amounts[feature.ordinal()] += amount;
  }

  void add(FeatureVector other, double factor) {
    for (int i = 0; i < amounts.length; i++) {
      amounts[i] += factor * other.amounts[i];
    }
  }

  double get(GuessFeature feature) {
    return amounts[feature.ordinal()];
  }

  /** The weighted sum; the higher, the better the guess. */
  double score() {
    double sum = 0;
    for (GuessFeature feature : FEATURES) {
      sum += feature.weight() * get(feature);
    }
    return sum;
  }
}
