package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import java.util.BitSet;
import java.util.List;

/**
 * Weights for the entries of a {@link PatternLayout}, in four lanes. {@code VALUE} sums to a
 * position's worth. {@code PUT} and {@code LIFT} say how likely a move is to be best, if it puts a
 * mark down or lifts one. {@code NETWORK} holds the {@link TileNetwork}. Immutable.
 */
public final class Patterns {
  static final int VALUE = 0;
  static final int PUT = 1;
  static final int LIFT = 2;
  static final int NETWORK = 3;
  static final int LANES = 4;

  /** An entry of so much multiplies the odds by e. */
  static final int PER_LOG_ODDS = 1 << 18;

  private static final int ROOT_SCALE = 512;

  final PatternLayout layout;

  /** By lane and weight. */
  final short[][] weights;

  /** By lane and entry, which saves a search one look-up of two. */
  final int[][] entries = new int[NETWORK][];

  final float[] network;

  Patterns(PatternLayout layout, short[][] weights) {
    this.layout = layout;
    this.weights = weights;
    network = floatsOf(weights[NETWORK]);
    for (int lane = 0; lane < NETWORK; lane++) {
      entries[lane] = new int[layout.weightOf.length];
      for (int entry = 0; entry < layout.weightOf.length; entry++) {
        entries[lane][entry] = entryOf(weights[lane][layout.weightOf[entry]]);
      }
    }
  }

  /** A weight is kept as its square root: one that stands in many places must be fine and small. */
  static int entryOf(short weight) {
    return weight * Math.abs(weight) / ROOT_SCALE;
  }

  static float[] floatsOf(short[] lane) {
    float[] logOdds = new float[lane.length];
    for (int weight = 0; weight < lane.length; weight++) {
      logOdds[weight] = (float) entryOf(lane[weight]) / PER_LOG_ODDS;
    }
    return logOdds;
  }

  static short weightOf(float logOdds) {
    double root =
        Math.min(Short.MAX_VALUE - 1, Math.sqrt(Math.abs(logOdds) * PER_LOG_ODDS * ROOT_SCALE));
    return (short) Math.copySign(root + 0.5, logOdds);
  }

  /** Patterns that know nothing. */
  public static Patterns none(Board board) {
    PatternLayout layout =
        new PatternLayout(
            board, new BitSet(), List.of(), List.of(List.of(), List.of()), new int[0]);
    return new Patterns(layout, layout.newWeights());
  }

  /**
   * The logarithm of the odds of the player to move. A search keeps {@link PatternSums} instead.
   */
  public double logOdds(InProgress state) {
    checkFits(state.board());
    return new PatternSums(this, MeteredRules.sideOf(state.turn()))
        .of(state.board())
        .logOdds(state.rules().asVariant().key(state), state.movesInTurn());
  }

  /** Refuses a board of another size. */
  public void checkFits(Board board) {
    if (board.rows() != layout.rows || board.cols() != layout.cols) {
      throw new IllegalArgumentException(
          ("The evaluator was trained on a board of " + layout.rows + "x" + layout.cols)
              + (", not " + board.rows() + "x" + board.cols()));
    }
  }
}
