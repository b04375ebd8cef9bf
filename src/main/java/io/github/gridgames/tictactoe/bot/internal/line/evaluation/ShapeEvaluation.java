package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.CodeChanges;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.Arrays;

/** Sums the {@link Weights} of each side's shapes, over all empty cells. */
final class ShapeEvaluation implements Evaluation {
  private final Weights weights;
  private final Position position;

  /** Each side's sum at the root, and after each of the moves that have been summed. */
  private long[] worths = new long[32];

  private int summed;

  ShapeEvaluation(Weights weights, Position position) {
    this.weights = weights;
    this.position = position;
    for (int cell : position.listNearPlay(new IntList()).toArray()) {
      worths[Position.X] += weights.worth(position.code(cell, Position.X));
      worths[Position.O] += weights.worth(position.code(cell, Position.O));
    }
  }

  @Override
  public int estimate() {
    for (; summed < position.ply(); summed++) {
      sumMove(summed);
    }
    ThreatCounts threats = position.threats();
    int mover = position.side();
    int waiter = 1 - mover;
    int sum =
        Weights.forMover(worths[2 * summed + mover])
            - Weights.forWaiter(worths[2 * summed + waiter]);
    sum += weights.having(Threats.NONE, true);
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      sum += threats.has(mover, threat) ? weights.having(threat, true) : 0;
      sum -= threats.has(waiter, threat) ? weights.having(threat, false) : 0;
    }
    return Scores.asEstimate(sum / Weights.SCALE);
  }

  private void sumMove(int ply) {
    if (2 * (ply + 1) == worths.length) {
      worths = Arrays.copyOf(worths, 2 * worths.length);
    }
    CodeChanges changes = position.changes();
    long ofX = worths[2 * ply + Position.X];
    long ofO = worths[2 * ply + Position.O];
    for (int i = changes.startOf(ply), end = changes.startOf(ply + 1); i < end; i++) {
      ofX += worth(changes.after(i), Position.X) - worth(changes.before(i), Position.X);
      ofO += worth(changes.after(i), Position.O) - worth(changes.before(i), Position.O);
    }
    worths[2 * (ply + 1) + Position.X] = ofX;
    worths[2 * (ply + 1) + Position.O] = ofO;
  }

  private long worth(int codes, int side) {
    return weights.worth(Position.codeOf(codes, side));
  }

  @Override
  public int urgency(int cell) {
    int mover = position.side();
    return weights.urgency(position.code(cell, mover), position.code(cell, 1 - mover));
  }

  @Override
  public void backTo(int ply) {
    summed = Math.min(summed, ply);
  }
}
