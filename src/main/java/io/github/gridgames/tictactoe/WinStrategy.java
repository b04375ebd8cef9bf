package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import java.util.List;
import java.util.Optional;

/**
 * Says who has won, and where a player may move. Only {@link #winner} is required, so a lambda will
 * do. Without a winner, the game is a draw once the player to move has no legal move, as on a full
 * board. For rules that need more than the board, implement {@link Variant}.
 *
 * <p>Every method must be a pure function of its arguments, as games and bots call it freely and
 * from any thread. An answer that makes no sense, such as null, gets {@link IllegalStateException}.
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

  /**
   * Explains a refusal to the player.
   *
   * @param board the board before the move
   * @param cell an empty cell that {@link #allows} has refused
   * @param mark the player to move
   * @return the {@link ForbiddenMove#reason()}, such as {@code it flips nothing}; by default the
   *     empty string, which gives no reason
   */
  default String whyForbidden(Board board, Cell cell, Mark mark) {
    return "";
  }

  /** {@return the board on which a game starts unless it is given one, X first; by default 3x3} */
  default Board startingBoard() {
    return Board.CLASSIC;
  }

  /** {@return whether a player with no move is skipped, if the other has one; false by default} */
  default boolean passesWhenStuck() {
    return false;
  }

  /**
   * Ends a game in which the player to move has no move, and cannot be skipped.
   *
   * @param board the last board
   * @param stuck the player to move
   * @return the winner; by default empty, which is a draw
   */
  default Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return Optional.empty();
  }

  /** {@return whether a player may {@link Game#pass()} by choice; false by default} */
  default boolean allowsPass() {
    return false;
  }

  /**
   * Gives these rules in the form that a game plays by. Only rules that wrap others need to call or
   * override it.
   *
   * @return a variant that is the same game
   */
  default Variant asVariant() {
    return new PlainVariant(this, PlainVariant.Reads.BOARD);
  }
}
