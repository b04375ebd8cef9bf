package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A move in the tree of a {@link MonteCarloSearch}. Points are those of the move's player. */
final class TreeNode {
  private static final int BYTES = 60;

  /** The visits after which a move's own games count as much as those that merely held it. */
  private static final float RAVE_EQUIVALENCE = 200;

  /** The share of the priors that is spread evenly, as urgency is only a guess. */
  private static final double DOUBT = 0.15;

  final int move;

  /** Its share of the visits to its parent, as long as those tell it from no sibling. */
  float prior;

  int visits;
  double points;

  /** Null until the game is proved won after this move, in {@link #plies} at most with it. */
  @Nullable Mark winner;

  short plies;

  /** Whether the children are all the legal moves. */
  boolean complete;

  TreeNode @Nullable [] children;

  /** The state after the move, if it has been needed often. */
  @Nullable InProgress state;

  /** Rapid action value estimation (RAVE): the games in which its player made it at any time. */
  private int raveVisits;

  private float ravePoints;

  TreeNode(int move) {
    this.move = move;
  }

  static List<TreeNode> forMoves(int[] moves, IntUnaryOperator urgency) {
    List<TreeNode> nodes = new ArrayList<>(moves.length);
    for (int move : moves) {
      nodes.add(new TreeNode(move));
    }
    share(nodes, urgency);
    return nodes;
  }

  /** Sets the priors by urgencies in hundredths of a log of the odds. */
  static void share(List<TreeNode> nodes, IntUnaryOperator urgency) {
    int top = Integer.MIN_VALUE;
    for (TreeNode node : nodes) {
      top = Math.max(top, urgency.applyAsInt(node.move));
    }
    double sum = 0;
    for (TreeNode node : nodes) {
      node.prior = (float) StrictMath.exp((urgency.applyAsInt(node.move) - (double) top) / 100);
      sum += node.prior;
    }
    for (TreeNode node : nodes) {
      node.prior = (float) ((1 - DOUBT) * node.prior / sum + DOUBT / nodes.size());
    }
  }

  /** Notes the state that the move leads to, in case that decides the game. */
  void leadsTo(GameState next) {
    if (next instanceof Won won) {
      winner = won.winner();
      plies = 1;
    }
  }

  void wasPlayedLater(float taken) {
    raveVisits++;
    ravePoints += taken;
  }

  /** The points that it seems to yield; the given ones if nothing is known. */
  double value(double otherwise) {
    if (raveVisits == 0) {
      return visits == 0 ? otherwise : points / visits;
    }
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

  /** The bytes that its children and its state take, without their own. */
  long bytes(int stateBytes) {
    return (children == null ? 0 : (long) BYTES * children.length)
        + (state == null ? 0 : stateBytes);
  }

  /** Forgets what lies below nodes with fewer visits than this, and returns the bytes kept. */
  long prune(int leastVisits, int stateBytes) {
    if (visits < leastVisits || children == null) {
      children = null;
      state = null;
      return 0;
    }
    long kept = bytes(stateBytes);
    for (TreeNode child : children) {
      kept += child.prune(leastVisits, stateBytes);
    }
    return kept;
  }
}
