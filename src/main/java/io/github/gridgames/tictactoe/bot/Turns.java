package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.GameOver;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;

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

  /** Also throws it if the player had to pass, as Black may have to in renju. */
  static InProgress of(Mark player, GameState state) {
    InProgress going = inProgress(state);
    if (going.turn() != player) {
      throw new GameOver(player + " has no legal move");
    }
    return going;
  }
}
