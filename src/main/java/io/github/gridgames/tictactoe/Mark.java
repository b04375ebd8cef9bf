package io.github.gridgames.tictactoe;

import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.Optional;

/** A player, and what that player puts on the board. */
public enum Mark {
  /** Moves first, unless a game says otherwise. */
  X,
  /** Moves second, unless a game says otherwise. */
  O;

  /** A table, as a branch on what a cell holds is a coin flip to the processor. */
  private static final Object[] BY_CODE = {Optional.empty(), Optional.of(X), Optional.of(O)};

  /** {@return the other player} */
  public Mark opponent() {
    return this == X ? O : X;
  }

  /** How a board stores this mark. */
  int code() {
    return this == X ? Stones.X : Stones.O;
  }

  @SuppressWarnings("unchecked") // Java has no array of Optional<Mark>.
  static Optional<Mark> ofCode(int code) {
    return (Optional<Mark>) BY_CODE[code];
  }
}
