package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Connect6, usually on 19x19: X places one mark, and then each side two in turn. Six or more in a
 * row win, at once. A turn ends when the board holds an odd number of marks, so a game may start
 * between a player's two. Immutable.
 */
public record Connect6() implements Variant {
  private static final KInARow SIX = new KInARow(6);

  /**
   * Says how far the turn is.
   *
   * @param state any state of this game
   * @return the marks that the player to move has yet to place, 1 or 2; 0 after the end
   */
  public int movesLeftInTurn(GameState state) {
    return state instanceof InProgress ? 1 + marksOn(state.board()) % 2 : 0;
  }

  /** Returns the empty 19x19 board. */
  @Override
  public Board startingBoard() {
    return new Board(19);
  }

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
    return marksOn(after) % 2 == 1 ? state.turn().opponent() : state.turn();
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCells();
  }

  /** Returns 0, as the board shows how far the turn is. */
  @Override
  public long key(InProgress state) {
    return 0;
  }

  /** Returns {@code movesLeftInTurn}. */
  @Override
  public Map<String, Object> details(GameState state) {
    return Map.of("movesLeftInTurn", movesLeftInTurn(state));
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    // A player who wins with the first mark of a turn still has that turn.
    boolean wonInMidTurn = marksOn(board) % 2 == 0 && SIX.winner(board).equals(Optional.of(turn));
    SIX.asVariant().checkStart(board, wonInMidTurn ? turn.opponent() : turn);
  }

  @Override
  public Optional<Mark> turnOn(Board board) {
    // The marks go X, O, O, X, and so on.
    int marks = marksOn(board);
    int noughts = marks / 4 * 2 + Math.max(0, marks % 4 - 1);
    Mark next = marks % 4 == 1 || marks % 4 == 2 ? Mark.O : Mark.X;
    return board.count(Mark.O) == noughts ? Optional.of(next) : Optional.empty();
  }

  private static int marksOn(Board board) {
    return board.count(Mark.X) + board.count(Mark.O);
  }
}
