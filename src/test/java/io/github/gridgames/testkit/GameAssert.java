package io.github.gridgames.testkit;

import io.github.gridgames.tictactoe.Draw;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a {@link Game}, whose failures draw its board and list its moves. */
public final class GameAssert extends AbstractAssert<GameAssert, Game> {
  GameAssert(Game game) {
    super(game, GameAssert.class);
  }

  /** The game is over, and that player has won. */
  public GameAssert isWonBy(Mark winner) {
    return check(isNotNull().actual.winner().equals(Optional.of(winner)), winner + " to have won");
  }

  /** The game is over, and nobody has won. */
  public GameAssert isDrawn() {
    return check(isNotNull().actual.state() instanceof Draw, "a draw");
  }

  /** The game goes on, with that player to move. */
  public GameAssert hasTurn(Mark turn) {
    boolean holds = isNotNull().actual.state() instanceof InProgress state && state.turn() == turn;
    return check(holds, turn + " to have the turn");
  }

  /** See {@link BoardAssert#looksLike}. */
  public GameAssert looksLike(String diagram) {
    new BoardAssert(isNotNull().actual.board()).as(descriptionText()).looksLike(diagram);
    return this;
  }

  private GameAssert check(boolean holds, String expectation) {
    if (!holds) {
      throw failure("Expected %s, but after %s: %s", expectation, actual.moves(), actual.state());
    }
    return this;
  }
}
