package io.github.gridgames.tictactoe.bot;

/**
 * The numbers that steer {@link Pruning}, which a tuner under src/bench can refit. Depths are in
 * sixteenths of a move, and leads in points. A move's rank is how many were tried before it, and
 * its doubt is how much less urgent it is than the most urgent one.
 */
enum Margin {
  /** The depth that a four uses up, with its forced block. */
  FOUR_COST(16),
  /** The depth that the answer to an open three uses up. */
  DEFENSE_COST(12),
  /** The depth past the horizon to which an open three is still answered. */
  THREAT_OVERTIME(4),
  /** The lead at which a position at the horizon is taken as good enough. */
  LEAD(20),
  /** What each move of depth adds to that. */
  LEAD_PER_PLY(70),
  /** The lag at which only a chain of fours is still looked for. */
  LAG(150),
  /** What each move of depth adds to that. */
  LAG_PER_PLY(150),
  /** The moves tried at the horizon, in sixteenths. */
  RANKS(48),
  /** What each move of depth adds to that. */
  RANKS_PER_PLY(32),
  /** The doubt at which a move is not tried at the horizon. */
  DOUBT(200),
  /** What each move of depth adds to that. */
  DOUBT_PER_PLY(60),
  /** The depth that a move loses for each hundred of doubt. */
  REDUCTION_BY_DOUBT(13),
  /** The depth that it loses, in quarters, by the bits of its rank times those of the depth. */
  REDUCTION_BY_RANK(8),
  /** The same for a move at the root. */
  ROOT_REDUCTION(12),
  /** The depth that a move gets back on the principal variation. */
  PRINCIPAL_RELIEF(16),
  /** The depth that a position loses if the table knows no move for it. */
  UNKNOWN_REDUCTION(4);

  private final int value;

  Margin(int value) {
    this.value = value;
  }

  int value() {
    return value;
  }
}
