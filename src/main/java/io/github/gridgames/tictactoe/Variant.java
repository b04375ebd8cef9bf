package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.core.AllowedCells;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Rules that need more than the board: they may read {@link InProgress#moves()}, take, turn or move
 * marks, and give a player several moves in a row. The defaults are the plain game, so override
 * only what differs.
 *
 * <p>For each move a game asks {@link #allows(InProgress, Cell) allows}, {@link #boardAfter},
 * {@link #winnerAfter(InProgress, Cell, Board) winnerAfter} and, if nobody has won, {@link
 * #turnAfter}. It asks {@link #checkStart} and {@link #winner(Board)} about the start. A game need
 * not end.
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
    return state.board().isEmpty(cell) && allows(state.board(), cell, state.turn());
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
    return new AllowedCells(this, state);
  }

  /**
   * Explains a refusal to the player. An occupied cell gets {@link ForbiddenMove} if this gives a
   * reason, and else {@link CellOccupied}.
   *
   * @param state the state before the move
   * @param cell a cell that {@link #allows(InProgress, Cell)} has refused
   * @return the reason, or the empty string; by default, for an empty cell, as {@link
   *     #whyForbidden(Board, Cell, Mark)} says
   */
  default String whyForbidden(InProgress state, Cell cell) {
    return state.board().isEmpty(cell) ? whyForbidden(state.board(), cell, state.turn()) : "";
  }

  /**
   * Tells the searches when two states are one position. States with equal boards, turns and keys
   * must have the same future. With a key of your own the bots are stronger, and the solver can
   * prove that endless play is a draw.
   *
   * @param state any state
   * @return a number that stands for all that the rules read besides the board and the turn, so 0
   *     if they read nothing else; by default a hash of the start and all moves
   */
  default long key(InProgress state) {
    return state.played().key();
  }

  /**
   * Gives an app what the board does not show, as {@code details} in {@link GameState#toMap()}.
   *
   * @param state any state, a finished one too
   * @return strings, numbers, booleans, enums, cells and boards, or optionals, lists and maps of
   *     those; by default nothing
   */
  default Map<String, Object> details(GameState state) {
    return Map.of();
  }

  /**
   * Refuses a start that cannot be. By default, every start can.
   *
   * @param board the start
   * @param turn the player to move on it
   * @throws IllegalArgumentException with the cause, if no game may start so
   */
  default void checkStart(Board board, Mark turn) {}

  /**
   * Reads the turn off a set-up board, for a game that is not told it. Override it if the players
   * do not simply add one mark in turn.
   *
   * @param board a board with marks, other than the {@link #startingBoard()}
   * @return the player to move, or empty if the board does not show that; by default X if both have
   *     as many marks, and O if X has one more
   */
  default Optional<Mark> turnOn(Board board) {
    int lead = board.count(Mark.X) - board.count(Mark.O);
    return lead == 0 ? Optional.of(Mark.X) : lead == 1 ? Optional.of(Mark.O) : Optional.empty();
  }

  /** Returns this variant. */
  @Override
  default Variant asVariant() {
    return this;
  }
}
