package io.github.gridgames.tictactoe;

import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.Optional;

/** A player, and what that player puts on the board. */
public enum Mark {
  /** Moves first, unless a game says otherwise. */
  X,
  /** Moves second, unless a game says otherwise. */
  O;

  private static final Optional<Mark> SOME_X = Optional.of(X);
  private static final Optional<Mark> SOME_O = Optional.of(O);

  /** {@return the other player} */
  public Mark opponent() {
    return this == X ? O : X;
  }

  /** How a board stores this mark. */
  int code() {
    return this == X ? Stones.X : Stones.O;
  }

  static Optional<Mark> ofCode(int code) {
    return code == Stones.EMPTY ? Optional.empty() : code == Stones.X ? SOME_X : SOME_O;
  }
}
