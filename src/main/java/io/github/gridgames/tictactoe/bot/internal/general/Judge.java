package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;

/** What a {@link MonteCarloSearch} is told of the positions at the edge of its tree. */
interface Judge {
  /**
   * The points that X can expect, from 0 to 1.
   *
   * @param movesMade how many moves the side to move has made in this turn
   */
  float pointsOfX(InProgress state, int movesMade);

  /** Nodes for those of the legal moves that are worth a try, with their priors. */
  List<TreeNode> childrenOf(InProgress state, int[] moves, int movesMade);

  /** How often a position is judged before it gets children. */
  int patience();

  /** The first move of a turn that it knows to win, or {@code NO_MOVE}. */
  default int winningMove(InProgress state, int movesMade) {
    return MeteredRules.NO_MOVE;
  }

  /** Notes a move in the tree, before it is judged, and returns a ticket for {@link #credit}. */
  default long note(Mark mover, int move) {
    return 0;
  }

  /** Tells the siblings of a noted move what its game has shown of them. */
  default void credit(TreeNode[] siblings, Mark mover, long ticket, float points) {}
}
