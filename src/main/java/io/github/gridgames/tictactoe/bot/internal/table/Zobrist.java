package io.github.gridgames.tictactoe.bot.internal.table;

import io.github.gridgames.internal.SplitMix;

/**
 * Zobrist keys: a position's key is the exclusive or of those of its marks and of its turn. X is
 * side 0, and O side 1.
 */
public final class Zobrist {
  private static final long O_TO_MOVE = SplitMix.hash(-2);

  private Zobrist() {}

  public static long ofMark(int cell, int side) {
    return SplitMix.hash(2L * cell + side);
  }

  public static long ofTurn(int side) {
    return side == 0 ? 0 : O_TO_MOVE;
  }

  /** What a move changes: a mark and the turn. */
  public static long ofMove(int cell, int side) {
    return ofMark(cell, side) ^ O_TO_MOVE;
  }

  public static long ofPass() {
    return O_TO_MOVE;
  }
}
