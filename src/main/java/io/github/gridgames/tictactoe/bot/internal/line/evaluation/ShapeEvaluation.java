package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.CodeChanges;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

/** Sums the {@link Weights} of each side's shapes, over all empty cells. */
final class ShapeEvaluation implements Evaluation {
  private final Weights weights;
  private final Position position;

  /** For each side as the mover, the sum at the root and after each move that has been summed. */
  private final IntList[] sums = {new IntList(), new IntList()};

  ShapeEvaluation(Weights weights, Position position) {
    this.weights = weights;
    this.position = position;
    int[] nearPlay = position.listNearPlay(new IntList()).toArray();
    for (int side = Position.X; side <= Position.O; side++) {
      int sum = 0;
      for (int cell : nearPlay) {
        sum += weights.worth(position.code(cell, side), position.code(cell, 1 - side));
      }
      sums[side].add(sum);
    }
  }

  @Override
  public int estimate() {
    ThreatCounts threats = position.threats();
    int mover = position.side();
    int waiter = 1 - mover;
    for (int ply = sums[mover].size() - 1; ply < position.ply(); ply++) {
      sums[mover].add(sums[mover].get(ply) + changeByMove(ply, mover));
    }
    int sum = sums[mover].get(position.ply());
    sum += weights.having(Threats.NONE, true);
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      sum += threats.has(mover, threat) ? weights.having(threat, true) : 0;
      sum -= threats.has(waiter, threat) ? weights.having(threat, false) : 0;
    }
    return Scores.asEstimate(sum / Weights.SCALE);
  }

  private int changeByMove(int ply, int mover) {
    CodeChanges changes = position.changes();
    int change = 0;
    for (int i = changes.startOf(ply), end = changes.startOf(ply + 1); i < end; i++) {
      change += worth(changes.after(i), mover) - worth(changes.before(i), mover);
    }
    return change;
  }

  private int worth(int codes, int mover) {
    return weights.worth(Position.codeOf(codes, mover), Position.codeOf(codes, 1 - mover));
  }

  @Override
  public int urgency(int cell) {
    int mover = position.side();
    return weights.urgency(position.code(cell, mover), position.code(cell, 1 - mover));
  }

  @Override
  public void backTo(int ply) {
    for (IntList byPly : sums) {
      byPly.truncate(Math.min(byPly.size(), ply + 1));
    }
  }
}
