package io.github.gridgames.tictactoe.bot.internal.line.search;

/**
 * The numbers that steer {@link Pruning}, as a tuner under src/bench fits them. Depths are in
 * sixteenths of a move, and leads in points. A move's rank is how many were tried before it, and
 * its urgency gap is how much less urgent it is than the most urgent one. Each has a value for
 * either evaluation, as the network's word can be trusted further.
 */
enum Margin {
  /** The depth that a four uses up, with its forced block. */
  FOUR_COST(7, 8),
  /** The depth that the answer to an open three uses up. */
  DEFENSE_COST(1, 3),
  /** The depth past the horizon to which an open three is still answered. */
  THREAT_EXTENSION(8, 15),
  /** Futility pruning: the lead at which a position at the horizon is taken as good enough. */
  FUTILITY(8, 1),
  /** What each move of depth adds to that. */
  FUTILITY_PER_PLY(38, 42),
  /** Razoring: the lag at which only a chain of fours is still looked for. */
  RAZORING(148, 207),
  /** What each move of depth adds to that. */
  RAZORING_PER_PLY(148, 201),
  /** Late move pruning: the moves tried at the horizon, in sixteenths. */
  MOVE_COUNT(44, 39),
  /** What each move of depth adds to that. */
  MOVE_COUNT_PER_PLY(40, 28),
  /** The urgency gap at which a move is not tried at the horizon. */
  URGENCY_GAP(127, 94),
  /** What each move of depth adds to that. */
  URGENCY_GAP_PER_PLY(71, 73),
  /** Late move reduction: the depth that a move loses for each hundred of urgency gap. */
  REDUCTION_BY_GAP(15, 14),
  /** The depth that it loses, in quarters, by the bits of its rank times those of the depth. */
  REDUCTION_BY_RANK(11, 18),
  /** The same for a move at the root. */
  ROOT_REDUCTION(9, 3),
  /** The depth that a move at the root loses for each hundred of urgency gap. */
  ROOT_REDUCTION_BY_GAP(0, 10),
  /** The root's moves are pruned by their urgency gap as if it had this much more depth. */
  ROOT_PATIENCE(1000, 13),
  /** The depth that a move gets back on the principal variation. */
  PRINCIPAL_RELIEF(21, 20),
  /** The depth that a position loses if the table knows no move for it. */
  NO_TABLE_MOVE_REDUCTION(10, 8);

  private final int withShapes;
  private final int withNetwork;

  Margin(int withShapes, int withNetwork) {
    this.withShapes = withShapes;
    this.withNetwork = withNetwork;
  }

  /** The values for one evaluation, in order. */
  static int[] all(boolean network) {
    Margin[] margins = values();
    int[] all = new int[margins.length];
    for (int i = 0; i < all.length; i++) {
      all[i] = network ? margins[i].withNetwork : margins[i].withShapes;
    }
    return all;
  }

  int withShapes() {
    return withShapes;
  }

  int withNetwork() {
    return withNetwork;
  }
}
