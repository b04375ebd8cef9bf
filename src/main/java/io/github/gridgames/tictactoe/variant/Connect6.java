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
 * Connect6, usually on 19x19: X places one mark, and then each side two in turn. Six or more in a
 * row win, at once. A turn ends when the board holds an odd number of marks, so a game may start
 * between a player's two. Immutable.
 */
public record Connect6() implements Variant {
  private static final KInARow SIX = new KInARow(6);

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException if a line of six does not fit the board
   */
  @Override
  public Optional<Mark> winner(Board board) {
    if (Math.max(board.rows(), board.cols()) < SIX.k()) {
      throw new IllegalArgumentException(
          "A line of 6 does not fit a " + board.rows() + "x" + board.cols() + " board");
    }
    return SIX.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return SIX.line(board);
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return SIX.winnerAfter(board, move);
  }

  @Override
  public Mark turnAfter(InProgress state, Cell cell, Board after) {
    int marks = after.rows() * after.cols() - after.emptyCells().size();
    return marks % 2 == 1 ? state.turn().opponent() : state.turn();
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCells();
  }
}
