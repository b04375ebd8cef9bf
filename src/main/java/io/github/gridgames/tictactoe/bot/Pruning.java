package io.github.gridgames.tictactoe.bot;

import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Where {@link SelectiveSearch} saves its effort, by each {@link Margin}. Immutable. */
final class Pruning {
  /** Depths count in parts of a move. */
  static final int PLY = 16;

  static final Pruning TUNED = new Pruning(Margin::value);

  private final int[] margins;

  Pruning(ToIntFunction<Margin> values) {
    margins = Stream.of(Margin.values()).mapToInt(values).toArray();
  }

  boolean isPastHorizon(int depth, boolean threatened) {
    return depth <= (threatened ? -get(Margin.THREAT_OVERTIME) : 0);
  }

  /** An estimate says nothing about how slow a loss is, so it never settles that. */
  boolean isFarAhead(int estimate, int beta, int depth) {
    return !Scores.isLoss(beta) && estimate - beta >= at(depth, Margin.LEAD, Margin.LEAD_PER_PLY);
  }

  boolean isFarBehind(int estimate, int alpha, int depth) {
    return !Scores.isWin(alpha) && alpha - estimate >= at(depth, Margin.LAG, Margin.LAG_PER_PLY);
  }

  boolean isHopeless(int depth, int rank, int doubt) {
    return rank * PLY >= at(depth, Margin.RANKS, Margin.RANKS_PER_PLY)
        || doubt > at(depth, Margin.DOUBT, Margin.DOUBT_PER_PLY);
  }

  /** The depth that a move uses up. */
  int cost(boolean four, boolean threatened, boolean unknown) {
    int cost = four ? get(Margin.FOUR_COST) : threatened ? get(Margin.DEFENSE_COST) : PLY;
    return unknown ? cost + get(Margin.UNKNOWN_REDUCTION) : cost;
  }

  /** The further depth that it loses on a first try. */
  int reduction(int depth, int rank, int doubt, boolean principal) {
    int reduction =
        doubt * get(Margin.REDUCTION_BY_DOUBT) / 100
            + byRank(depth, rank, Margin.REDUCTION_BY_RANK);
    return Math.max(0, principal ? reduction - get(Margin.PRINCIPAL_RELIEF) : reduction);
  }

  int rootReduction(int depth, int rank) {
    return rank < 2 ? 0 : byRank(depth, rank, Margin.ROOT_REDUCTION);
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
