package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

/**
 * The evaluation and the move order, as tables over a cell's four {@link Shapes}. A cell is worth
 * the sum of a weight for each of the six pairs of its lines. Immutable.
 */
public final class Weights implements Evaluation.Factory {
  /** The pairs of shapes, without regard to order. A foul counts as a dead line. */
  static final int PAIRS = Shapes.FOUL * (Shapes.FOUL + 1) / 2;

  /** Weights are finer than scores by this factor. */
  static final int SCALE = 16;

  public static final Weights TUNED =
      new Weights(
          TunedWeights.FOR_MOVER,
          TunedWeights.FOR_WAITER,
          TunedWeights.TO_TAKE,
          TunedWeights.TO_DENY,
          TunedWeights.HAVING_THREAT);

  /** The worth for the mover times 2^32, plus that for the waiter: one addition keeps both sums. */
  private final long[] worths = new long[Shapes.CODES];

  private final short[] toTake = new short[Shapes.CODES];
  private final short[] toDeny = new short[Shapes.CODES];
  private final int[] havingThreat;

  Weights(int[] forMover, int[] forWaiter, int[] take, int[] deny, int[] havingThreat) {
    this.havingThreat = havingThreat.clone();
    Shapes.forEachCombination(
        codes -> {
          int[] pairs = pairsOf(codes[0]);
          long worth = ((long) sum(forMover, pairs) << Integer.SIZE) + sum(forWaiter, pairs);
          short taking = (short) sum(take, pairs);
          short denying = (short) sum(deny, pairs);
          for (int code : codes) {
            worths[code] = worth;
            toTake[code] = taking;
            toDeny[code] = denying;
          }
        });
  }

  @Override
  public Evaluation evaluationOf(Position position) {
    return new ShapeEvaluation(this, position);
  }

  /** The places, in a table of {@link #PAIRS} weights, that add up to a cell's worth. */
  static int[] pairsOf(int code) {
    int[] pairs = new int[6];
    int count = 0;
    for (int i = 0; i < Position.DIRECTIONS; i++) {
      for (int j = 0; j < i; j++) {
        int first = ((code >>> (i * Shapes.BITS)) & Shapes.MASK) % Shapes.FOUL;
        int second = ((code >>> (j * Shapes.BITS)) & Shapes.MASK) % Shapes.FOUL;
        int high = Math.max(first, second);
        pairs[count++] = high * (high + 1) / 2 + Math.min(first, second);
      }
    }
    return pairs;
  }

  long worth(int code) {
    return worths[code];
  }

  static int forMover(long worth) {
    return (int) ((worth - forWaiter(worth)) >> Integer.SIZE);
  }

  static int forWaiter(long worth) {
    return (int) worth;
  }

  /** How much the side to move wants a cell, given its own shapes there and the other side's. */
  public int urgency(int ownCode, int otherCode) {
    return toTake[ownCode] + toDeny[otherCode];
  }

  /** The worth of having at least one such threat; {@link Threats#NONE} stands for the turn. */
  int having(int threat, boolean mover) {
    return havingThreat[mover ? threat : Threats.COUNT + threat];
  }

  private static int sum(int[] weights, int[] places) {
    int sum = 0;
    for (int place : places) {
      sum += weights[place];
    }
    return sum;
  }
}
