package io.github.gridgames.tictactoe.bot.internal.general;

import org.jspecify.annotations.Nullable;

/** A move in the tree of a {@link MonteCarloSearch}. Points are those of the move's player. */
final class TreeNode {
  static final int BYTES = 48;

  /** The visits after which a move's own games count as much as those that merely held it. */
  private static final float RAVE_EQUIVALENCE = 200;

  final int move;
  int visits;
  double points;
  TreeNode @Nullable [] children;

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
    for (TreeNode child : children == null ? new TreeNode[0] : children) {
      best = child.visits > (best == null ? 0 : best.visits) ? child : best;
    }
    return best;
  }
}
