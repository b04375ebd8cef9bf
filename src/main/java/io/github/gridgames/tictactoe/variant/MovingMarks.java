package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Rules under which marks move, as in morris or Breakthrough. A turn is two moves: the player lifts
 * a mark, and puts it down on one of its {@link #targets}. Implement that and {@link #winner},
 * which is never asked about a board with a mark in the air. The other methods of a variant are
 * written here.
 */
public interface MovingMarks extends Variant {
  /**
   * Says where a mark may go. A mark with nowhere to go cannot be lifted.
   *
   * @param board the board, with the mark still in its cell
   * @param from that cell
   * @param mark whose mark it is
   * @return cells of the board, empty or not, in any order
   */
  List<Cell> targets(Board board, Cell from, Mark mark);

  /**
   * Says whether a player may add a new mark, which is a whole turn.
   *
   * @param board the board before the move
   * @param cell an empty cell
   * @param mark the player to move
   * @return false by default
   */
  default boolean mayPlace(Board board, Cell cell, Mark mark) {
    return false;
  }

  /**
   * Puts a lifted mark down, or adds a new one. Override it to take or turn other marks.
   *
   * @param board the board, without the lifted mark
   * @param cell where the mark goes
   * @param mark whose it is
   * @return the board at the end of the turn; by default, the mark replaces whatever was there
   */
  default Board landed(Board board, Cell cell, Mark mark) {
    return board.with(cell, mark);
  }

  /**
   * Finds the mark in the air.
   *
   * @param state any state
   * @return the cell from which the player to move has lifted a mark; else empty
   */
  default Optional<Cell> lifted(GameState state) {
    return state instanceof InProgress going && going.movesInTurn() > 0
        ? going.lastMove().filter(going.board()::isEmpty)
        : Optional.empty();
  }

  @Override
  default boolean allows(InProgress state, Cell cell) {
    Board board = state.board();
    if (lifted(state).isPresent()) {
      return legalMoves(state).contains(cell);
    }
    return board.holds(cell, state.turn())
        ? !checkedTargets(board, cell, state.turn()).isEmpty()
        : board.isEmpty(cell) && mayPlace(board, cell, state.turn());
  }

  @Override
  default List<Cell> legalMoves(InProgress state) {
    Optional<Cell> from = lifted(state);
    return from.isPresent()
        ? checkedTargets(state.board().with(from.get(), state.turn()), from.get(), state.turn())
        : Variant.super.legalMoves(state);
  }

  @Override
  default Board boardAfter(InProgress state, Cell cell) {
    return lifts(state, cell)
        ? state.board().without(cell)
        : landed(state.board(), cell, state.turn());
  }

  @Override
  default Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    return lifts(state, cell) ? Optional.empty() : winnerAfter(after, cell);
  }

  @Override
  default Mark turnAfter(InProgress state, Cell cell, Board after) {
    return lifts(state, cell) ? state.turn() : state.turn().opponent();
  }

  @Override
  default String whyForbidden(InProgress state, Cell cell) {
    Optional<Cell> from = lifted(state);
    if (from.isPresent()) {
      return "the mark from " + from.get() + " cannot go there";
    } else if (state.board().isEmpty(cell)) {
      String reason = whyForbidden(state.board(), cell, state.turn());
      return "".equals(reason) ? "no new mark may go there, so lift one of your own" : reason;
    }
    return lifts(state, cell) ? "that mark has nowhere to go" : "that mark is the opponent's";
  }

  /** Stands for the cell of the lifted mark, and is 0 without one. */
  @Override
  default long key(InProgress state) {
    return lifted(state).map(from -> 1 + from.row() * state.board().cols() + from.col()).orElse(0);
  }

  /** Returns {@code lifted}, while a mark is. */
  @Override
  default Map<String, Object> details(GameState state) {
    return lifted(state).map(from -> Map.<String, Object>of("lifted", from)).orElse(Map.of());
  }

  /** Returns empty, as counts do not show who has moved last. */
  @Override
  default Optional<Mark> turnOn(Board board) {
    return Optional.empty();
  }

  private boolean lifts(InProgress state, Cell cell) {
    return state.board().holds(cell, state.turn()) && lifted(state).isEmpty();
  }

  private List<Cell> checkedTargets(Board board, Cell from, Mark mark) {
    List<Cell> targets = targets(board, from, mark);
    if (targets == null) {
      throw new IllegalStateException("The win strategy returned null for the targets of " + from);
    }
    for (Cell target : targets) {
      if (target == null || !board.contains(target)) {
        throw new IllegalStateException(
            "The targets of " + from + " hold " + target + ", which is not on the board");
      }
    }
    return targets;
  }
}
