package io.github.gridgames.tictactoe.internal.core;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import org.jspecify.annotations.Nullable;

/** What leads from one state of a game to the next. Immutable. */
public sealed interface Step {
  /** A step of the player who has the turn. */
  sealed interface Ply extends Step {
    Mark player();
  }

  record Move(Mark player, Cell cell) implements Ply {
    /** Whether the state after this move gives its player a whole new turn. */
    public boolean skipsOpponentIn(GameState after) {
      return after instanceof InProgress next && next.turn() == player && next.movesInTurn() == 0;
    }
  }

  record Pass(Mark player) implements Ply {}

  /** How a game ends. As a step, it is one that the players declare. A draw has no winner. */
  record End(Ending ending, @Nullable Mark winner) implements Step {
    public static final End AGREED_DRAW = new End(Ending.AGREEMENT, null);
  }
}
