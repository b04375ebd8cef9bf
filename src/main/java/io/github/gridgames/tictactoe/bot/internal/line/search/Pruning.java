package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/** Where {@link SelectiveSearch} saves its effort, by each {@link Margin}. Immutable. */
public final class Pruning {
  /** Depths count in parts of a move. */
  static final int PLY = 16;

  public static final Pruning WITH_SHAPES = new Pruning(Margin.all(false));
  public static final Pruning WITH_NETWORK = new Pruning(Margin.all(true));

  private final int[] margins;

  /** Takes a value for each margin, in their order. */
  Pruning(int[] margins) {
    this.margins = margins;
  }

  boolean isPastHorizon(int depth, boolean threatened) {
    return depth <= (threatened ? -get(Margin.THREAT_EXTENSION) : 0);
  }

  /** Futility pruning. An estimate says nothing of how slow a loss is, so never settles that. */
  boolean isFutile(int estimate, int beta, int depth) {
    return !Scores.isLoss(beta)
        && estimate - beta >= at(depth, Margin.FUTILITY, Margin.FUTILITY_PER_PLY);
  }

  boolean isRazored(int estimate, int alpha, int depth) {
    return !Scores.isWin(alpha)
        && alpha - estimate >= at(depth, Margin.RAZORING, Margin.RAZORING_PER_PLY);
  }

  boolean isLateMovePruned(int depth, int rank, int urgencyGap) {
    return rank * PLY >= at(depth, Margin.MOVE_COUNT, Margin.MOVE_COUNT_PER_PLY)
        || urgencyGap > at(depth, Margin.URGENCY_GAP, Margin.URGENCY_GAP_PER_PLY);
  }

  /** The depth that a move uses up. */
  public int cost(boolean four, boolean threatened, boolean unknown) {
    int cost = four ? get(Margin.FOUR_COST) : threatened ? get(Margin.DEFENSE_COST) : PLY;
    return unknown ? cost + get(Margin.NO_TABLE_MOVE_REDUCTION) : cost;
  }

  /** Late move reduction: the further depth that it loses on a first try. */
  int lateMoveReduction(int depth, int rank, int urgencyGap, boolean principal) {
    int reduction =
        urgencyGap * get(Margin.REDUCTION_BY_GAP) / 100
            + byRank(depth, rank, Margin.REDUCTION_BY_RANK);
    return Math.max(0, principal ? reduction - get(Margin.PRINCIPAL_RELIEF) : reduction);
  }

  boolean isPrunedAtRoot(int depth, int rank, int urgencyGap) {
    return rank > 2 && isLateMovePruned(depth + get(Margin.ROOT_PATIENCE), 0, urgencyGap);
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
  private int get(Margin margin) {
    return margins[margin.ordinal()];
  }

  private static int bits(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }
}
