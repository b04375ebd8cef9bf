package io.github.gridgames.minesweeper.solver;

import java.util.List;

/** An amount for each {@link Trait}. Not thread-safe. */
@SuppressWarnings("EnumOrdinal") // An array, as an EnumMap would box every sum.
final class Measures {
  private static final List<Trait> TRAITS = List.of(Trait.values());

  private final double[] amounts = new double[TRAITS.size()];

  void add(Trait trait, double amount) {
    amounts[trait.ordinal()] += amount;
  }

  double get(Trait trait) {
    return amounts[trait.ordinal()];
  }

  /** The weighted sum; the higher, the better the guess. */
  double score() {
    double sum = 0;
    for (Trait trait : TRAITS) {
      sum += trait.weight() * get(trait);
    }
    return sum;
  }
}
