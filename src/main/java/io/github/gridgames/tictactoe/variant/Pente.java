package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.List;
import java.util.Optional;

/**
 * Pente, usually on 19x19. A mark that closes own, enemy, enemy, own in any of the eight directions
 * takes that pair; moving into such a gap is safe. Five or more in a row win, as do five pairs
 * taken since the start. A board does not show the pairs, so {@link #winner} and {@link #line} know
 * only of rows. Immutable.
 */
public record Pente() implements Variant {
  private static final KInARow FIVE = new KInARow(5);
  private static final int PAIRS_TO_WIN = 5;
  private static final int CAPTURE_LENGTH = 4;

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException if not even a capture fits the board
   */
  @Override
  public Optional<Mark> winner(Board board) {
    if (Math.max(board.rows(), board.cols()) < CAPTURE_LENGTH) {
      throw new IllegalArgumentException(
          "Neither a line nor a capture fits a " + board.rows() + "x" + board.cols() + " board");
    }
    return FIVE.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return FIVE.line(board);
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    List<Cell> own = state.board().cellsOf(state.turn());
    List<Cell> enemy = state.board().cellsOf(state.turn().opponent());
    Board board = state.board().place(cell, state.turn());
    for (int down = -1; down <= 1; down++) {
      for (int right = -1; right <= 1; right++) {
        Cell near = new Cell(cell.row() + down, cell.col() + right);
        Cell far = new Cell(cell.row() + 2 * down, cell.col() + 2 * right);
        Cell end = new Cell(cell.row() + 3 * down, cell.col() + 3 * right);
        if (enemy.contains(near) && enemy.contains(far) && own.contains(end)) {
          board = board.without(near).without(far);
        }
      }
    }
    return board;
  }

  @Override
  public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    // The enemy made every second move, and what is missing of its marks was taken.
    Mark enemy = state.turn().opponent();
    int placed = state.start().board().cellsOf(enemy).size() + (state.moves().size() + 1) / 2;
    int pairs = (placed - after.cellsOf(enemy).size()) / 2;
    return pairs >= PAIRS_TO_WIN ? Optional.of(state.turn()) : FIVE.winnerAfter(after, cell);
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCells();
  }
}
