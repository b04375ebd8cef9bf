package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.CellSum;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.Arrays;

/**
 * The evaluation and the move order, as tables over a cell's four {@link Shapes}. A cell is worth
 * the sum of a weight for each of the six pairs of its lines. Immutable.
 */
public final class Weights implements Evaluation.Factory {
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
    return Shapes.tabulate(code -> sum(byPair, code));
  }

  /** The sum over a cell's six pairs of lines, from a table with a weight for each pair. */
  static int sum(int[] byPair, int code) {
    int sum = 0;
    for (int i = 0; i < Position.DIRECTIONS; i++) {
      for (int j = 0; j < i; j++) {
        // A foul counts as a dead line.
        int first = Shapes.at(code, i) % Shapes.FOUL;
        int second = Shapes.at(code, j) % Shapes.FOUL;
        int high = Math.max(first, second);
        sum += byPair[high * (high + 1) / 2 + Math.min(first, second)];
      }
    }
    return sum;
  }

  /** What a cell with both sides' codes is worth to the side to move. */
  int worth(int codes, int mover) {
    return forMover[Position.codeOf(codes, mover)] - forWaiter[Position.codeOf(codes, 1 - mover)];
  }

  /** How likely a cell is to be the mover's best move. */
  public int urgency(Position position, int cell) {
    int mover = position.side();
    return toTake[position.code(cell, mover)] + toDeny[position.code(cell, 1 - mover)];
  }

  @Override
  public Evaluation evaluationOf(Position position) {
    return new ShapeEvaluation(position);
  }

  private final class ShapeEvaluation implements Evaluation {
    private final Position position;

    /** One for each side as the mover. */
    private final CellSum[] sums = new CellSum[2];

    ShapeEvaluation(Position position) {
      this.position = position;
      Arrays.setAll(sums, mover -> new CellSum(position, (cell, codes) -> worth(codes, mover)));
    }

    @Override
    public int estimate() {
      int mover = position.side();
      int sum = sums[mover].get() + havingThreat[Threats.NONE];
      for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
        sum += position.threats().has(mover, threat) ? havingThreat[threat] : 0;
        sum -= position.threats().has(1 - mover, threat) ? havingThreat[Threats.COUNT + threat] : 0;
      }
      return Scores.asEstimate(sum / SCALE);
    }

    @Override
    public int urgency(int cell) {
      return Weights.this.urgency(position, cell);
    }

    @Override
    public void backTo(int ply) {
      sums[Position.X].backTo(ply);
      sums[Position.O].backTo(ply);
    }
  }
}
