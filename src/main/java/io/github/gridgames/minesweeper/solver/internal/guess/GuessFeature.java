package io.github.gridgames.minesweeper.solver.internal.guess;

/**
 * What is measured of a guess. The sum of the measures times these weights is taken to be the
 * logarithm of the chance to win, up to a term that all guesses of a position share. The tuner
 * under src/bench fits the weights.
 *
 * <p>A cell's variance is its risk times its safety, and its cost is minus the logarithm of its
 * safety. Its safe neighbors are the covered ones that can be expected to show a number. It is dead
 * if it can show only one number, and a safe cell that is not dead is a live move.
 */
enum GuessFeature {
  /** The cost of the guess itself. */
  COST(-0.6768),
  /** The logarithm of its bonus from {@link FiftyFifties}. */
  FIFTY_FIFTIES(0.5271),
  /** 1 if no clue touches it. */
  INTERIOR(-0.0121),
  /** Its unknown neighbors. */
  NEIGHBORS(0.0003),
  /** The chance of its likeliest number. */
  PREDICTABILITY(0.0354),

  // The rest are of the position after the guess, on average over the numbers that it may show.

  /** The unknown cells, in hundreds. */
  UNKNOWN(0.1429),
  /** The square root of that. */
  ROOT_OF_UNKNOWN(0.2478),
  /** The mines left, in tens. */
  MINES(-0.0648),
  /** The mines left, in tens, times their density. */
  CROWDING(0.1053),
  /** The logarithm of the number of layouts, in hundreds. */
  ENTROPY(-0.4936),
  /** The square root of that. */
  ROOT_OF_ENTROPY(-1.3234),
  /** The density of the mines left. */
  DENSITY(-0.2061),
  /** 1 if there is no live move. */
  STUCK(-0.0306),
  /** 1 if there is just one. */
  ONE_LIVE_MOVE(-0.0081),
  /** 1 if there are two. */
  TWO_LIVE_MOVES(-0.0069),
  /** The logarithm of one more than their number. */
  LIVE_MOVES(0.0320),
  /** If stuck, the cost of the safest guess. */
  NEXT_GUESS(-0.3224),
  /** If stuck, the cost of the second safest. */
  SECOND_GUESS(-0.2112),
  /** If stuck, the cost of a guess in the interior. */
  INTERIOR_GUESS(0.0920),
  /** If stuck, the chance that the safest guess settles all its neighbors. */
  NEXT_GUESS_OPENS(0.0132),
  /** If not stuck, the chance that no live move settles all its neighbors. */
  NO_PROGRESS(-0.0223),
  /** That chance times the cost of the safest guess. */
  GUESS_AFTER_NO_PROGRESS(0.0447),
  /** If not stuck, the cost of the safest guess over the number of live moves. */
  GUESS_PER_LIVE_MOVE(-0.1839),
  /** The unknown cells that touch a clue, in tens. */
  FRONTIER(0.0209),
  /** The sum of their variances. */
  FRONTIER_VARIANCE(-0.0124),
  /** The sum of the variances of the dead ones. */
  DEAD_VARIANCE(-0.0043),
  /** The components of the frontier. */
  COMPONENTS(-0.0002),
  /** The sum of the variances of frontier cells with less than one safe neighbor. */
  FRONTIER_SAFE_NEIGHBORS_0(-0.0186),
  /** With one or more, but less than two. */
  FRONTIER_SAFE_NEIGHBORS_1(-0.0008),
  /** With two. */
  FRONTIER_SAFE_NEIGHBORS_2(-0.0041),
  /** With three. */
  FRONTIER_SAFE_NEIGHBORS_3(-0.0063),
  /**
   * The sum of the variances of interior cells with less than three safe neighbors, such as
   * corners.
   */
  INTERIOR_SAFE_NEIGHBORS_2(-0.0330),
  /** With three or four, such as those along a side. */
  INTERIOR_SAFE_NEIGHBORS_4(-0.0078);

  private final double weight;

  GuessFeature(double weight) {
    this.weight = weight;
  }

  double weight() {
    return weight;
  }
}
