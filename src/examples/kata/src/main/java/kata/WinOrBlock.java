package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/** Wins if it can, blocks if it must, and otherwise takes the first cell allowed. */
record WinOrBlock(WinStrategy rules) implements MoveStrategy {
  @Override
  public Cell choose(Board board, Mark mark) {
    List<Cell> legal =
        board.emptyCells().stream().filter(cell -> rules.allows(board, cell, mark)).toList();
    return winFor(mark, board, legal)
        .or(() -> winFor(mark.opponent(), board, legal))
        .orElse(legal.get(0));
  }

  private Optional<Cell> winFor(Mark mark, Board board, List<Cell> cells) {
    return cells.stream()
        .filter(cell -> rules.winner(board.place(cell, mark)).equals(Optional.of(mark)))
        .findFirst();
  }
}
