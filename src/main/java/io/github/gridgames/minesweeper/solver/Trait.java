package io.github.gridgames.minesweeper.solver;

/**
 * What is measured of a position to judge its chance of being won. The logarithm of that chance is
 * taken to be the sum of the measures times these weights, which the tuner under src/bench fits.
 *
 * <p>A cell's doubt is its risk times its safety; its cost is minus the logarithm of its safety;
 * its informers are the neighbors that can be expected to show a number yet.
 */
enum Trait {
  /** Always 1. */
  BASE(-0.0077),
  /** The unknown cells, in hundreds. */
  UNKNOWN(0.1057),
  /** The square root of that. */
  ROOT_OF_UNKNOWN(-0.1149),
  /** The mines left, in tens. */
  MINES(0.3845),
  /** The mines left, in tens, times their density. */
  CROWDING(-1.1947),
  /** The logarithm of the number of layouts, in hundreds. */
  ENTROPY(-0.5678),
  /** The square root of that. */
  ROOT_OF_ENTROPY(0.2155),
  /** The density of the mines left. */
  DENSITY(-0.1068),
  /** 1 if no safe cell is waiting that may tell something. */
  STUCK(0.1255),
  /** 1 if just one is. */
  ONE_LEAD(-0.0061),
  /** 1 if two are. */
  TWO_LEADS(-0.0307),
  /** The logarithm of one more than their number. */
  LEADS(0.1089),
  /** If stuck, the cost of the safest guess. */
  NEXT_GUESS(-0.4716),
  /** If stuck, the cost of the second safest. */
  SECOND_GUESS(-0.9558),
  /** If stuck, the cost of a guess in the interior. */
  BLIND_GUESS(-0.2007),
  /** If stuck, the chance that the safest guess settles all its neighbors. */
  NEXT_GUESS_OPENS(-0.0014),
  /** If not stuck, the chance that no waiting cell settles all its neighbors. */
  DRY_LEADS(0.0201),
  /** That chance times the cost of the safest guess. */
  GUESS_AFTER_DRY_LEADS(-0.0615),
  /** If not stuck, the cost of the safest guess over the number of waiting cells. */
  GUESS_PER_LEAD(-0.4589),
  /** The unknown cells that touch a clue, in tens. */
  FRONTIER(0.0764),
  /** The sum of their doubts. */
  FRONTIER_DOUBT(-0.0044),
  /** The sum of the doubts of those that can show only one number. */
  MUTE_DOUBT(0.0123),
  /** The separate stretches of frontier. */
  ISLANDS(-0.0492),
  /** The sum of the doubts of frontier cells with less than one informer. */
  EDGE_INFORMERS_0(-0.0574),
  /** With one or more, but less than two. */
  EDGE_INFORMERS_1(-0.1039),
  /** With two. */
  EDGE_INFORMERS_2(-0.0941),
  /** With three. */
  EDGE_INFORMERS_3(-0.0409),
  /** The sum of the doubts of interior cells with less than three informers, such as corners. */
  INNER_INFORMERS_2(-0.1818),
  /** With three or four, such as those along a side. */
  INNER_INFORMERS_4(-0.0913);

  private final double weight;

  Trait(double weight) {
    this.weight = weight;
  }

  double weight() {
    return weight;
  }
}
