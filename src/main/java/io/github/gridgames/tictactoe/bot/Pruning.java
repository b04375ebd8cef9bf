package io.github.gridgames.tictactoe.bot;

/**
 * Where {@link SelectiveSearch} saves its effort. A move's rank is how many were tried before it,
 * and its doubt is how much less urgent it is than the most urgent one.
 */
final class Pruning {
  /** Depths count in parts of a move. */
  static final int PLY = 4;

  /** How far an estimate is taken to swing with each move of depth, down and up. */
  private static final int FALL_PER_PLY = 70;

  private static final int RISE_PER_PLY = 150;

  /** The doubt that costs a move one whole move of depth. */
  private static final int DOUBT_PER_PLY = 120;

  private static final int LMP0 = 3;
  private static final int LMP1 = 2;
  private static final int HOPE0 = 200;
  private static final int HOPE1 = 60;
  private static final int LMR = 2;

  private Pruning() {}

  /** An estimate says nothing about how slow a loss is, so it never settles that. */
  static boolean isFarAhead(int estimate, int beta, int depth) {
    return depth <= 0
        ? estimate >= beta
        : !Scores.isLoss(beta) && (estimate - beta) * PLY >= FALL_PER_PLY * depth;
  }

  static boolean isFarBehind(int estimate, int alpha, int depth) {
    return !Scores.isWin(alpha) && (alpha - estimate) * PLY >= RISE_PER_PLY * (depth + PLY);
  }

  static boolean isHopeless(int depth, int rank, int doubt) {
    return rank >= LMP0 + LMP1 * depth / PLY || doubt > HOPE0 + HOPE1 * depth / PLY;
  }

  static int reduction(int depth, int rank, int doubt, boolean principal) {
    int reduction = doubt * PLY / DOUBT_PER_PLY + log2(rank) * log2(depth / PLY) * LMR / 4;
    return Math.max(0, principal ? reduction - PLY : reduction);
  }

  static int rootReduction(int depth, int rank) {
    return rank < 2 ? 0 : log2(rank) * log2(depth / PLY) * 3 / 4;
  }

  /** The bits of a number: 0 for 0, 1 for 1, 2 for 2 and 3, and so on. */
  private static int log2(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }
}
