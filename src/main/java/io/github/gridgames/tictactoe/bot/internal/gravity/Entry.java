package io.github.gridgames.tictactoe.bot.internal.gravity;

/**
 * Packs what {@link AlphaBeta} found about a position into a value for a {@link PositionTable}.
 * From the top: the depth, the score, the best column plus one, and which bounds the score is.
 */
final class Entry {
  private static final int AT_LEAST = 1;
  private static final int AT_MOST = 2;
  private static final int COLUMN_SHIFT = 2;
  private static final int SCORE_SHIFT = 11;
  private static final int DEPTH_SHIFT = PositionTable.WORTH_SHIFT;

  private Entry() {}

  static int of(int depth, int score, boolean atLeast, boolean atMost, int column, int ply) {
    return depth << DEPTH_SHIFT
        | (sooner(score, ply) + AlphaBeta.WIN) << SCORE_SHIFT
        | (column + 1) << COLUMN_SHIFT
        | (atLeast ? AT_LEAST : 0)
        | (atMost ? AT_MOST : 0);
  }

  /** Whether the entry tells on which side of beta a search of that depth would end. */
  static boolean settles(int entry, int depth, int beta, int ply) {
    int score = score(entry, ply);
    boolean deepEnough = entry >>> DEPTH_SHIFT >= depth;
    return score >= beta
        ? (entry & AT_LEAST) != 0 && (deepEnough || AlphaBeta.isWin(score))
        : (entry & AT_MOST) != 0 && (deepEnough || AlphaBeta.isLoss(score));
  }

  static int score(int entry, int ply) {
    return sooner(field(entry, SCORE_SHIFT, DEPTH_SHIFT) - AlphaBeta.WIN, -ply);
  }

  /** The best column, or {@link Piles#NONE}. */
  static int column(int entry) {
    return field(entry, COLUMN_SHIFT, SCORE_SHIFT) - 1;
  }

  /** The table counts the moves to a win from the position, and a search from its root. */
  private static int sooner(int score, int plies) {
    return AlphaBeta.isWin(score) ? score + plies : AlphaBeta.isLoss(score) ? score - plies : score;
  }

  private static int field(int entry, int from, int to) {
    return (entry & ((1 << to) - 1)) >>> from;
  }
}
