package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;

/** A player that picks its own moves. The package {@code tictactoe.bot} has several. */
@FunctionalInterface
public interface MoveStrategy {
  /**
   * Picks a move.
   *
   * @param board a board on which the game goes on
   * @param mark the player to move
   * @return an empty cell that the rules allow
   */
  Cell choose(Board board, Mark mark);
}
