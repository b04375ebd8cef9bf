package io.github.gridgames.tictactoe;

/** Classic tic-tac-toe, on any board: it judges as {@code new KInARow(3)} does. Immutable. */
public record ThreeInARow() implements LineStrategy {
  /** Returns 3. */
  @Override
  public int k() {
    return 3;
  }
}
