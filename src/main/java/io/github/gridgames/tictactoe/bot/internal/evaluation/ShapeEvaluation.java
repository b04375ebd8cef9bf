package io.github.gridgames.tictactoe.bot.internal.evaluation;

import io.github.gridgames.tictactoe.bot.internal.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.position.Threats;

/** Keeps the sum of the {@link Weights} of each side's shapes, over all empty cells. */
final class ShapeEvaluation implements Evaluation {
  private final Weights weights;
  private final long[] worths = new long[2];

  ShapeEvaluation(Weights weights) {
    this.weights = weights;
  }

  @Override
  public void replace(int side, int oldCode, int newCode) {
    worths[side] += weights.worth(newCode) - weights.worth(oldCode);
  }

  @Override
  public int estimate(int mover, ThreatCounts threats) {
    int waiter = 1 - mover;
    int sum = Weights.forMover(worths[mover]) - Weights.forWaiter(worths[waiter]);
    sum += weights.having(Threats.NONE, true);
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      sum += threats.has(mover, threat) ? weights.having(threat, true) : 0;
      sum -= threats.has(waiter, threat) ? weights.having(threat, false) : 0;
    }
    return Math.max(
        -Scores.MAX_ESTIMATE / 2, Math.min(Scores.MAX_ESTIMATE / 2, sum / Weights.SCALE));
  }

  @Override
  public int urgency(int ownCode, int otherCode) {
    return weights.urgency(ownCode, otherCode);
  }
}
