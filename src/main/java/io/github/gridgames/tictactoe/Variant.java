package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Rules that need more than the board: they may read {@link InProgress#moves()}, take, turn or move
 * marks, and give a player several moves in a row. The defaults are the plain game, so override
 * only what differs.
 *
 * <p>For each move a game asks {@link #allows(InProgress, Cell) allows}, {@link #boardAfter},
 * {@link #winnerAfter(InProgress, Cell, Board) winnerAfter} and, if nobody has won, {@link
 * #turnAfter}. It asks {@link #winner(Board)} about the start. A player without a legal move draws,
 * nobody may pass, and a game need not end.
 *
 * <p>Every method must be a pure function of its arguments. None may call the state's {@code play}
 * or {@code legalMoves}, which ask the variant in turn.
 */
public interface Variant extends WinStrategy {
  /**
   * Says whether the player to move may play a cell. It is asked of occupied cells too, so a move
   * may lift a mark.
   *
   * @param state the state before the move
   * @param cell any cell of the board
   * @return by default, whether the cell is empty and {@link #allows(Board, Cell, Mark)} agrees
   */
  default boolean allows(InProgress state, Cell cell) {
    return state.board().markAt(cell).isEmpty() && allows(state.board(), cell, state.turn());
  }

  /**
   * Makes a move. It may take, turn or move any marks.
   *
   * @param state the state before the move
   * @param cell a cell that is allowed
   * @return a board of the same size; by default, with the player's mark in the cell
   */
  default Board boardAfter(InProgress state, Cell cell) {
    return state.board().place(cell, state.turn());
  }

  /**
   * Judges a move.
   *
   * @param state the state before the move
   * @param cell the move
   * @param after the board after it
   * @return the winner, or empty if there is none so far; by default, as the board alone says
   */
  default Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    return winnerAfter(after, cell);
  }

  /**
   * Says who moves next.
   *
   * @param state the state before the move
   * @param cell the move
   * @param after the board after it
   * @return by default, the opponent
   */
  default Mark turnAfter(InProgress state, Cell cell, Board after) {
    return state.turn().opponent();
  }

  /**
   * Lists the moves. Override it only to be faster than asking about every cell.
   *
   * @param state any state, in which there may be no move
   * @return the cells that {@link #allows(InProgress, Cell)} allows, in any order
   */
  default List<Cell> legalMoves(InProgress state) {
    return new AllowedCells(state.board(), cell -> allows(state, cell));
  }
}
