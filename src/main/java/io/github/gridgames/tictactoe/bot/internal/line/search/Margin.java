package io.github.gridgames.tictactoe.bot.internal.line.search;

/**
 * The numbers that steer {@link Pruning}, as a tuner under src/bench fits them. Depths are in
 * sixteenths of a move. A lead is the points by which the estimate is above what the mover needs. A
 * move's rank is how many were tried before it, and its urgency gap is how much less urgent it is
 * than the most urgent one. Each has a value for each evaluation, as some can be trusted further
 * than others: the shapes, the network, and that under gravity.
 */
enum Margin {
  /** The depth that a move uses up if it makes no threat. */
  QUIET_COST(16, 25, 11),
  /** The same if it makes an open three. */
  THREE_COST(16, 21, 23),
  /** The same for a four that builds on another line, with its forced block. */
  FOUR_COST(7, 14, 16),
  /** The same for a four that builds nothing. */
  IDLE_FOUR_COST(7, 24, 23),
  /** The same for the answer to an open three. */
  DEFENSE_COST(1, 10, 16),
  /** What a move costs more if the table knows no move for the position. */
  NO_TABLE_MOVE_COST(10, 16, 25),
  /** What it costs more on the principal variation. */
  PRINCIPAL_COST(0, 4, 8),
  /** What it costs more elsewhere, for each hundred that the mover leads by. */
  COST_BY_LEAD(0, 7, 4),
  /** What it costs less if the most urgent move is sure to be the best. */
  CERTAINTY_RELIEF(0, 19, 18),
  /** What the first move costs less. */
  FIRST_MOVE_RELIEF(0, 4, 0),
  /** The depth past the horizon to which an open three is still answered. */
  THREAT_EXTENSION(8, 9, 1),
  /** Futility pruning: the lead at which a position at the horizon is taken as good enough. */
  FUTILITY(8, -22, -18),
  /** What each move of depth adds to that. */
  FUTILITY_PER_PLY(38, 63, 50),
  /** What an open three against the mover adds to it. */
  FUTILITY_IF_THREATENED(50000, 155, 109),
  /** Razoring: the lag at which only a chain of fours is still looked for. */
  RAZORING(148, 211, 145),
  /** What each move of depth adds to that. */
  RAZORING_PER_PLY(148, 201, 165),
  /** Late move pruning: the moves tried at the horizon, in sixteenths. */
  MOVE_COUNT(44, 25, 37),
  /** What each move of depth adds to that. */
  MOVE_COUNT_PER_PLY(40, 28, 24),
  /** The urgency gap at which a move is not tried at the horizon. */
  URGENCY_GAP(127, 168, 156),
  /** What each move of depth adds to that. */
  URGENCY_GAP_PER_PLY(71, 56, 86),
  /** What each hundred of lead adds to it. */
  URGENCY_GAP_BY_LEAD(0, 105, 68),
  /** Late move reduction: the depth that a move loses for each hundred of urgency gap. */
  REDUCTION_BY_GAP(15, 10, 16),
  /** The depth that it loses, in quarters, by the bits of its rank times those of the depth. */
  REDUCTION_BY_RANK(11, 10, 5),
  /** The depth that it gets back on the principal variation. */
  PRINCIPAL_RELIEF(21, 3, 1),
  /** The depth that a move at the root loses by its rank, in the same quarters. */
  ROOT_REDUCTION(9, 3, 7),
  /** The depth that a move at the root loses for each hundred of urgency gap. */
  ROOT_REDUCTION_BY_GAP(0, 10, 23),
  /** The root's moves are pruned by their urgency gap as if it had this much more depth. */
  ROOT_PATIENCE(1000, 13, 13),
  /** How far from the last round's score the next is first looked for. */
  ASPIRATION(40, 56, 68),
  /** The most urgency that a move gains or loses by its {@link MoveHistory}. */
  HISTORY(0, 277, 497),
  /** The urgency that it gains if it made the last cutoff at its ply. */
  KILLER(0, 48, 75),
  /** The percentage of the {@link CorrectionHistory} that is applied. */
  CORRECTION(0, 76, 134);

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes them.
  final int[] byEvaluation;

  Margin(int... byEvaluation) {
    this.byEvaluation = byEvaluation;
  }

  /** The values for one evaluation, in order. */
  static int[] all(int evaluation) {
    int[] all = new int[values().length];
    for (int i = 0; i < all.length; i++) {
      all[i] = values()[i].byEvaluation[evaluation];
    }
    return all;
  }
}
