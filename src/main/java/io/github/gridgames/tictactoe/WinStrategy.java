package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Says who has won, and where a player may move. Without a winner, the game is a draw once the
 * player to move has no legal move, as on a full board. Every method must be a pure function of its
 * arguments, as games and bots call it freely and from any thread.
 */
@FunctionalInterface
public interface WinStrategy {
  /**
   * Judges a board.
   *
   * @param board any board
   * @return the winner, or empty if there is none so far
   * @throws IllegalArgumentException if the rules are for another size, so that no game starts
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

  /**
   * Says whether a player may move to an empty cell. A game refuses any other move with {@link
   * ForbiddenMove}.
   *
   * @param board the board before the move
   * @param cell an empty cell of the board
   * @param mark the player to move
   * @return whether the move is legal; true by default
   */
  default boolean allows(Board board, Cell cell, Mark mark) {
    return true;
  }
}
