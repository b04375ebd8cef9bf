package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.GameOver;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;

/** Checks that a bot has a move to make. */
final class Turns {
  private Turns() {}

  /** Throws {@link GameOver} after the end. */
  static InProgress inProgress(GameState state) {
    if (requireNonNull(state, "state") instanceof InProgress going) {
      return going;
    }
    throw state instanceof Won won ? GameOvers.wonBy(won.winner()) : GameOvers.drawn();
  }

  /**
   * As {@link #stateOf}, but refuses the end, and a player who must pass, as Black may at renju.
   */
  static InProgress toMove(RuleDescriptor rule, Board board, Mark player, String call) {
    InProgress going = inProgress(stateOf(rule, board, player, call));
    if (going.turn() != player) {
      throw new IllegalArgumentException(
          player + " has no legal move and must pass, so " + player.opponent() + " is to move");
    }
    return going;
  }

  /** The start of a game, for a call that takes a board and a turn. */
  static GameState stateOf(RuleDescriptor rule, Board board, Mark turn, String call) {
    checkBoardSuffices(rule, call);
    return new Game(requireNonNull(board, "board"), rule.rules(), requireNonNull(turn, "mark"))
        .state();
  }

  /** Refuses a call that takes a board and a turn, if the rules may read more than those. */
  static void checkBoardSuffices(RuleDescriptor rule, String call) {
    if (rule.isVariant()) {
      throw new IllegalArgumentException(
          ("A board and a turn are not a whole position under the variant " + rule.rules())
              + ("; call " + call + "(state) with the game's state"));
    }
  }
}
