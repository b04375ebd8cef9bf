package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;

/** Picks one of the options offered, each in proportion to its weight. Not thread-safe. */
final class WeightedPick {
  private final SplitMix random;
  private long total = WideFloat.ZERO;
  private int picked;

  WeightedPick(SplitMix random) {
    this.random = random;
  }

  /** The weight is a {@link WideFloat}. One of zero is never picked, whatever the rounding. */
  void offer(int option, long weight) {
    if (random.nextDouble() < WideFloat.share(weight, total)) {
      picked = option;
    }
    total = WideFloat.add(total, weight);
  }

  /** Some weight must have been above zero. */
  int picked() {
    return picked;
  }
}
