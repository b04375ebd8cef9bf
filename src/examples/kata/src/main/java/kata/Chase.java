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
    return board.markAt(cell).isEmpty()
        && (follows(cell, last) || board.emptyCells().stream().noneMatch(c -> follows(c, last)));
  }

  private static boolean follows(Cell cell, Cell last) {
    return cell.row() == last.row() || cell.col() == last.col();
  }
}
