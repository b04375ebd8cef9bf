package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.tictactoe.Draw;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, as the formats record it.
 *
 * @param ending by what
 * @param winner who won, or null in a draw
 */
record Result(Ending ending, @Nullable Mark winner) {
  /** The results that moves cannot show, so that a text must declare them. */
  static final List<Result> DECLARED =
      List.of(
          new Result(Ending.RESIGNATION, Mark.X),
          new Result(Ending.RESIGNATION, Mark.O),
          new Result(Ending.TIME, Mark.X),
          new Result(Ending.TIME, Mark.O),
          new Result(Ending.AGREEMENT, null));

  /** Empty while the game goes on. */
  static Optional<Result> of(GameState state) {
    if (state instanceof Won won) {
      return Optional.of(new Result(won.ending(), won.winner()));
    }
    return state instanceof Draw draw
        ? Optional.of(new Result(draw.ending(), null))
        : Optional.empty();
  }

  /** Ends a game that goes on with this result, which is one of {@link #DECLARED}. */
  void declareIn(Game game) {
    if (winner == null) {
      game.agreeDraw();
    } else if (ending == Ending.TIME) {
      game.loseOnTime(winner.opponent());
    } else {
      game.resign(winner.opponent());
    }
  }
}
