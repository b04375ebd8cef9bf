package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Says who has won. A full board without a winner is a draw. Every method must be a pure function
 * of its arguments, as games and bots call it freely and from any thread.
 */
@FunctionalInterface
public interface WinStrategy {
  /**
   * Judges a board.
   *
   * @param board any board
   * @return the winner, or empty if there is none so far
   */
  Optional<Mark> winner(Board board);

  /**
   * Shows why the game is decided.
   *
   * @param board any board
   * @return every cell that decides the game; none by default, and none without a winner
   */
  default List<Cell> line(Board board) {
    return List.of();
  }

  /**
   * Judges a board that had no winner before one move. Override it only to be faster: the answer
   * must be that of {@link #winner}.
   *
   * @param board the board after the move
   * @param move the cell just filled
   * @return the winner, or empty if there is none so far
   */
  default Optional<Mark> winnerAfter(Board board, Cell move) {
    return winner(board);
  }
}
