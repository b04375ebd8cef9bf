package io.github.gridgames.tictactoe;

/** A player, and what that player puts on the board. */
public enum Mark {
  /** Moves first, unless a game says otherwise. */
  X,
  /** Moves second, unless a game says otherwise. */
  O;

  /** {@return the other player} */
  public Mark opponent() {
    return this == X ? O : X;
  }
}
