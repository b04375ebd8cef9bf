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

  /**
   * Picks a move, knowing the rules and the moves so far. This is what a {@link Game} calls.
   *
   * @param state the game as it stands
   * @return one of its legal moves; by default, the choice for its board and turn
   */
  default Cell choose(InProgress state) {
    return choose(state.board(), state.turn());
  }
}
