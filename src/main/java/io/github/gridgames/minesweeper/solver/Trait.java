package io.github.gridgames.minesweeper.solver;

/**
 * What is measured of a guess. The sum of the measures times these weights is taken to be the
 * logarithm of the chance to win, up to a term that all guesses of a position share. The tuner
 * under src/bench fits the weights.
 *
 * <p>A cell's doubt is its risk times its safety; its cost is minus the logarithm of its safety;
 * its informers are the neighbors that can be expected to show a number yet.
 */
enum Trait {
  /** The cost of the guess itself. */
  COST(-0.6768),
  /** The logarithm of its bonus from {@link CoinFlips}. */
  COIN_FLIPS(0.5271),
  /** 1 if no clue touches it. */
  BLIND(-0.0121),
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
  /** 1 if no safe cell is waiting that may tell something. */
  STUCK(-0.0306),
  /** 1 if just one is. */
  ONE_LEAD(-0.0081),
  /** 1 if two are. */
  TWO_LEADS(-0.0069),
  /** The logarithm of one more than their number. */
  LEADS(0.0320),
  /** If stuck, the cost of the safest guess. */
  NEXT_GUESS(-0.3224),
  /** If stuck, the cost of the second safest. */
  SECOND_GUESS(-0.2112),
  /** If stuck, the cost of a guess in the interior. */
  BLIND_GUESS(0.0920),
  /** If stuck, the chance that the safest guess settles all its neighbors. */
  NEXT_GUESS_OPENS(0.0132),
  /** If not stuck, the chance that no waiting cell settles all its neighbors. */
  DRY_LEADS(-0.0223),
  /** That chance times the cost of the safest guess. */
  GUESS_AFTER_DRY_LEADS(0.0447),
  /** If not stuck, the cost of the safest guess over the number of waiting cells. */
  GUESS_PER_LEAD(-0.1839),
  /** The unknown cells that touch a clue, in tens. */
  FRONTIER(0.0209),
  /** The sum of their doubts. */
  FRONTIER_DOUBT(-0.0124),
  /** The sum of the doubts of those that can show only one number. */
  MUTE_DOUBT(-0.0043),
  /** The separate stretches of frontier. */
  ISLANDS(-0.0002),
  /** The sum of the doubts of frontier cells with less than one informer. */
  EDGE_INFORMERS_0(-0.0186),
  /** With one or more, but less than two. */
  EDGE_INFORMERS_1(-0.0008),
  /** With two. */
  EDGE_INFORMERS_2(-0.0041),
  /** With three. */
  EDGE_INFORMERS_3(-0.0063),
  /** The sum of the doubts of interior cells with less than three informers, such as corners. */
  INNER_INFORMERS_2(-0.0330),
  /** With three or four, such as those along a side. */
  INNER_INFORMERS_4(-0.0078);

  private final double weight;

  Trait(double weight) {
    this.weight = weight;
  }

  double weight() {
    return weight;
  }
}
