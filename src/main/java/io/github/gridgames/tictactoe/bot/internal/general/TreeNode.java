package io.github.gridgames.tictactoe.bot.internal.general;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move in the tree of a {@link MonteCarloSearch}. Points are those of the move's player. */
final class TreeNode {
  static final int BYTES = 48;

  private static final double EXPLORATION = 0.6;

  /** The visits after which a move's own games count as much as those that merely held it. */
  private static final float RAVE_EQUIVALENCE = 200;

  final int move;
  int visits;
  double points;
  List<TreeNode> children = List.of();

  /** Rapid action value estimation (RAVE): the games in which its player made it at any time. */
  private int raveVisits;

  private float ravePoints;

  TreeNode(int move) {
    this.move = move;
  }

  void wasPlayedLater(float taken) {
    raveVisits++;
    ravePoints += taken;
  }

  /** The points that it seems to yield. */
  double value() {
    double rave = (ravePoints + 0.5) / (raveVisits + 1);
    double weight = Math.sqrt(RAVE_EQUIVALENCE / (3.0 * visits + RAVE_EQUIVALENCE));
    return visits == 0 ? rave : weight * rave + (1 - weight) * points / visits;
  }

  /** Its most visited child, if any has a visit. */
  @Nullable TreeNode favorite() {
    TreeNode best = null;
    for (TreeNode child : children) {
      best = child.visits > (best == null ? 0 : best.visits) ? child : best;
    }
    return best;
  }

  /** The child to try next: one that seems good, or has had few visits. */
  TreeNode mostPromising() {
    double curiosity = EXPLORATION * Math.sqrt(visits + 1) / children.size();
    TreeNode best = children.get(0);
    double bestValue = Double.NEGATIVE_INFINITY;
    for (TreeNode child : children) {
      double value = child.value() + curiosity / (child.visits + 1);
      best = value > bestValue ? child : best;
      bestValue = Math.max(bestValue, value);
    }
    return best;
  }
}
