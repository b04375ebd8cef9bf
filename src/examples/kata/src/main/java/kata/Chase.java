package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import java.util.Optional;

/**
 * Three in a row, where a move must share a row or a column with the one before. A player who has
 * no such cell may play anywhere.
 */
record Chase() implements Variant {
  @Override
  public Optional<Mark> winner(Board board) {
    return new ThreeInARow().winner(board);
  }

  @Override
  public boolean allows(InProgress state, Cell cell) {
    Board board = state.board();
    Cell last = state.lastMove().orElse(cell);
    return board.isEmpty(cell)
        && (follows(cell, last) || board.emptyCells().stream().noneMatch(c -> follows(c, last)));
  }

  @Override
  public String whyForbidden(InProgress state, Cell cell) {
    return state.board().isEmpty(cell) ? "it shares no row or column with the last move" : "";
  }

  /** Stands for the last move, which is all that the rule reads besides the board. */
  @Override
  public long key(InProgress state) {
    int cols = state.board().cols();
    return state.lastMove().map(last -> 1L + last.row() * cols + last.col()).orElse(0L);
  }

  private static boolean follows(Cell cell, Cell last) {
    return cell.row() == last.row() || cell.col() == last.col();
  }
}
