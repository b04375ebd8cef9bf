package io.github.gridgames.minesweeper.solver.internal.guess;

/**
 * What is measured of a guess. The sum of the measures times these weights is taken to be the
 * logarithm of the chance to win, up to a term that all guesses of a position share. The tuner
 * under src/bench fits the weights.
 *
 * <p>A cell's variance is its risk times its safety, and its cost is minus the logarithm of its
 * safety. It is dead if it can show only one number, and a safe cell that is not dead is a live
 * move.
 */
enum GuessFeature {
  /** The cost of the guess itself. */
  COST(-0.6621),
  /** The logarithm of its bonus from {@link FiftyFifties}. */
  FIFTY_FIFTIES(0.5219),
  /** 1 if no clue touches it. */
  INTERIOR(-0.0098),
  /** The chance of its likeliest number. */
  PREDICTABILITY(0.0319),

  // The rest are of the position after the guess, on average over the numbers that it may show.

  /** The square root of the unknown cells, in hundreds. */
  ROOT_OF_UNKNOWN(0.3271),
  /** The mines left, in tens. */
  MINES(-0.0144),
  /** The square root of the logarithm of the number of layouts, in hundreds. */
  ROOT_OF_ENTROPY(-1.3839),
  /** The density of the mines left. */
  DENSITY(-0.2071),
  /** 1 if there is no live move. */
  STUCK(-0.0093),
  /** The logarithm of one more than the number of live moves. */
  LIVE_MOVES(0.0311),
  /** If stuck, the cost of the safest guess. */
  NEXT_GUESS(-0.2967),
  /** If stuck, the cost of the second safest. */
  SECOND_GUESS(-0.2014),
  /** If not stuck, the chance that no live move settles all its neighbors. */
  NO_PROGRESS(-0.0228),
  /** If not stuck, the cost of the safest guess over the number of live moves. */
  GUESS_PER_LIVE_MOVE(-0.1914),
  /** The unknown cells that touch a clue, in tens. */
  FRONTIER(0.0229),
  /** The sum of their variances. */
  FRONTIER_VARIANCE(-0.0117),
  /** That sum for those with less than one covered neighbor that can be expected to be safe. */
  WALLED_IN_VARIANCE(-0.0179);

  private final double weight;

  GuessFeature(double weight) {
    this.weight = weight;
  }

  double weight() {
    return weight;
  }
}
