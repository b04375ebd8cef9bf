package io.github.gridgames.tictactoe.bot.internal.general;

/**
 * Where {@link SetSearch} saves its effort. A move's rank is how many were tried before it, and its
 * gap is how much less urgent it is than those.
 */
final class SetPruning {
  /** Depths count in parts of a move. */
  static final int PLY = 16;

  /** The moves that are tried at the root, and elsewhere as long as all of them lose. */
  static final int MAX_WIDTH = 32;

  /** The depth that the answer to a threatened fork uses up. */
  private static final int DEFENSE_COST = 6;

  /** The depth past the horizon to which such a threat is still answered. */
  private static final int DEFENSE_EXTENSION = 8;

  /** Futility pruning: the lead, for each move of depth, that is taken as good enough. */
  private static final int FUTILITY = 80;

  /** Razoring: the lag, for each move of depth and one more, at which only threats are tried. */
  private static final int RAZORING = 300;

  /** Late move pruning: the moves that are tried, for each move of depth and one more. */
  private static final int WIDTH = 4;

  /** The gap that is still tried, for each move of depth and two more. */
  private static final int GAP = 150;

  /** Late move reduction: the depth that a move loses each time that its rank doubles. */
  private static final int REDUCTION_BY_RANK = 3;

  /** The depth that it loses for each hundred of gap. */
  private static final int REDUCTION_BY_GAP = 4;

  private SetPruning() {}

  static boolean isPastHorizon(int depth, boolean threatened) {
    return depth <= (threatened ? -DEFENSE_EXTENSION : 0);
  }

  /** Whether an estimate is too far above or below a bound for a search to bring it across. */
  static boolean isClearCut(int lead, int depth, boolean threatened) {
    return (!threatened && lead >= scaled(FUTILITY, depth, 0))
        || -lead > scaled(RAZORING, depth, 1);
  }

  static boolean isTooLate(int depth, int rank, int gap) {
    return rank >= scaled(WIDTH, depth, 1) || gap > scaled(GAP, depth, 2);
  }

  /** The depth that a move uses up. */
  static int cost(boolean threatened) {
    return threatened ? DEFENSE_COST : PLY;
  }

  /** The further depth that it loses on a first try. */
  static int reduction(int rank, int gap) {
    int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(rank);
    return REDUCTION_BY_RANK * doublings + REDUCTION_BY_GAP * gap / 100;
  }

  private static int scaled(int perMove, int depth, int moreMoves) {
    return perMove * (Math.max(0, depth) + moreMoves * PLY) / PLY;
  }
}
