package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

/** Where {@link SelectiveSearch} saves its effort, by each {@link Margin}. Immutable. */
public final class Pruning {
  /** Depths count in parts of a move. */
  static final int PLY = 16;

  // In the order of each margin's values.
  public static final Pruning WITH_SHAPES = new Pruning(Margin.all(0));
  public static final Pruning WITH_NETWORK = new Pruning(Margin.all(1));
  public static final Pruning UNDER_GRAVITY = new Pruning(Margin.all(2));

  private static final int MOST_LEAD = 250;

  private final int[] margins;

  /** Takes a value for each margin, in their order. */
  Pruning(int[] margins) {
    this.margins = margins;
  }

  boolean isPastHorizon(int depth, boolean threatened) {
    return depth <= (threatened ? -get(Margin.THREAT_EXTENSION) : 0);
  }

  /** Futility pruning. It is off where beta is a loss, whose length no estimate can tell. */
  boolean isFutile(int estimate, int beta, int depth, boolean threatened) {
    int lead = estimate - beta - (threatened ? get(Margin.FUTILITY_IF_THREATENED) : 0);
    return !Scores.isLoss(beta) && lead >= at(depth, Margin.FUTILITY, Margin.FUTILITY_PER_PLY);
  }

  boolean isRazored(int estimate, int alpha, int depth) {
    return !Scores.isWin(alpha)
        && alpha - estimate >= at(depth, Margin.RAZORING, Margin.RAZORING_PER_PLY);
  }

  /**
   * How far the estimate is above a null window, within a limit; 0 for any other window, and among
   * wins and losses.
   */
  static int leadOf(int estimate, int alpha, int beta) {
    boolean inDoubt = beta == alpha + 1 && !Scores.isDecided(alpha);
    return inDoubt ? Math.max(-MOST_LEAD, Math.min(MOST_LEAD, estimate - alpha)) : 0;
  }

  boolean isLateMovePruned(int depth, int rank, int urgencyGap, int lead) {
    return rank * PLY >= at(depth, Margin.MOVE_COUNT, Margin.MOVE_COUNT_PER_PLY)
        || urgencyGap - lead * get(Margin.URGENCY_GAP_BY_LEAD) / 100
            > at(depth, Margin.URGENCY_GAP, Margin.URGENCY_GAP_PER_PLY);
  }

  /** The part of {@link #cost} that all moves of a position share. */
  int sharedCost(boolean principal, boolean unknown, int lead, int certainty) {
    return (principal ? get(Margin.PRINCIPAL_COST) : 0)
        + (unknown ? get(Margin.NO_TABLE_MOVE_COST) : 0)
        + (lead * get(Margin.COST_BY_LEAD) - certainty * get(Margin.CERTAINTY_RELIEF)) / 100;
  }

  /** The depth that a move uses up, by the threat that it makes. */
  int cost(int threat, boolean threatened, int rank, int shared) {
    Margin kind = threat == Threats.NONE ? Margin.QUIET_COST : Margin.THREE_COST;
    if (threat >= Threats.FOUR) {
      kind = threat == Threats.FOUR ? Margin.IDLE_FOUR_COST : Margin.FOUR_COST;
    } else if (threatened) {
      kind = Margin.DEFENSE_COST;
    }
    return Math.max(1, shared + get(kind) - (rank == 0 ? get(Margin.FIRST_MOVE_RELIEF) : 0));
  }

  /** Late move reduction: the further depth that it loses on a first try. */
  int lateMoveReduction(int depth, int rank, int urgencyGap, boolean principal) {
    int reduction =
        urgencyGap * get(Margin.REDUCTION_BY_GAP) / 100
            + byRank(depth, rank, Margin.REDUCTION_BY_RANK);
    return Math.max(0, principal ? reduction - get(Margin.PRINCIPAL_RELIEF) : reduction);
  }

  boolean isPrunedAtRoot(int depth, int rank, int urgencyGap) {
    return rank > 2 && isLateMovePruned(depth + get(Margin.ROOT_PATIENCE), 0, urgencyGap, 0);
  }

  int rootReduction(int depth, int rank, int urgencyGap) {
    return rank < 2
        ? 0
        : byRank(depth, rank, Margin.ROOT_REDUCTION)
            + urgencyGap * get(Margin.ROOT_REDUCTION_BY_GAP) / 100;
  }

  private int byRank(int depth, int rank, Margin quarters) {
    return bits(rank) * bits(Math.max(0, depth) / PLY) * get(quarters) / 4;
  }

  private int at(int depth, Margin base, Margin perPly) {
    return get(base) + get(perPly) * Math.max(0, depth) / PLY;
  }

  @SuppressWarnings("EnumOrdinal") // An array, as this is asked several times for each position.
  int get(Margin margin) {
    return margins[margin.ordinal()];
  }

  private static int bits(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }
}
