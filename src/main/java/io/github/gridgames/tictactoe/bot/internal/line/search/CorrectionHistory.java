package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/**
 * How far the estimate after each move has been off, by what this search then found. A move that
 * the evaluation misjudges is misjudged in many positions. Not thread-safe.
 */
final class CorrectionHistory {
  /** A larger error comes of tactics, which do not carry over to other positions. */
  private static final int MOST_ERROR = 200;

  private static final int PARTS_OF_A_POINT = 32;

  /** A new error's share of the mean, in 256ths. A deeper search is trusted further. */
  private static final int LEAST_WEIGHT = 20;

  private static final int WEIGHT_PER_PLY = 8;
  private static final int MOST_WEIGHT = 64;

  private final int percent;
  private final int[] meanErrors = new int[MoveHistory.SLOTS];

  CorrectionHistory(Pruning pruning) {
    percent = pruning.get(Margin.CORRECTION);
  }

  /** For the position at a ply that a move has led to. */
  int correct(int estimate, int lastMove, int ply) {
    int error = meanErrors[MoveHistory.slotOf(lastMove, ply)];
    return Scores.asEstimate(estimate + error * percent / (100 * PARTS_OF_A_POINT));
  }

  /**
   * Learns from a search of such a position.
   *
   * @param least a lower bound on its score minus the estimate
   * @param most an upper bound on the same
   */
  void note(int lastMove, int ply, int depth, int least, int most) {
    int slot = MoveHistory.slotOf(lastMove, ply);
    int error = Math.max(inParts(least), Math.min(inParts(most), meanErrors[slot]));
    int weight = Math.min(MOST_WEIGHT, LEAST_WEIGHT + depth * WEIGHT_PER_PLY / Pruning.PLY);
    meanErrors[slot] += (error - meanErrors[slot]) * weight / 256;
  }

  private static int inParts(int error) {
    return Math.max(-MOST_ERROR, Math.min(MOST_ERROR, error)) * PARTS_OF_A_POINT;
  }
}
