package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.Optional;

/** Wins if it can, blocks if it must, and otherwise takes the first empty cell. */
record WinOrBlock(WinStrategy rules) implements MoveStrategy {
  @Override
  public Cell choose(Board board, Mark mark) {
    return winFor(mark, board)
        .or(() -> winFor(mark.opponent(), board))
        .orElse(board.emptyCells().get(0));
  }

  private Optional<Cell> winFor(Mark mark, Board board) {
    return board.emptyCells().stream()
        .filter(cell -> rules.winner(board.place(cell, mark)).equals(Optional.of(mark)))
        .findFirst();
  }
}
