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

  private final short[] forMover;
  private final short[] forWaiter;
  private final short[] toTake;
  private final short[] toDeny;
  private final int[] havingThreat;

  Weights(int[] forMover, int[] forWaiter, int[] toTake, int[] toDeny, int[] havingThreat) {
    this.forMover = byCode(forMover);
    this.forWaiter = byCode(forWaiter);
    this.toTake = byCode(toTake);
    this.toDeny = byCode(toDeny);
    this.havingThreat = havingThreat.clone();
  }

  private static short[] byCode(int[] byPair) {
    return Shapes.tabulate(code -> sum(byPair, pairsOf(code)));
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
        int first = Shapes.at(code, i) % Shapes.FOUL;
        int second = Shapes.at(code, j) % Shapes.FOUL;
        int high = Math.max(first, second);
        pairs[count++] = high * (high + 1) / 2 + Math.min(first, second);
      }
    }
    return pairs;
  }

  /** What a cell is worth to the side to move, given its own shapes there and the other side's. */
  int worth(int ownCode, int otherCode) {
    return forMover[ownCode] - forWaiter[otherCode];
  }

  /** How likely a cell is to be the best move, given the same codes. */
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
