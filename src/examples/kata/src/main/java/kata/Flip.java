package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.Optional;

/** A mark turns the enemy marks beside it. Whoever has more of the full board wins. */
record Flip() implements Variant {
  @Override
  public Board startingBoard() {
    return new Board(5);
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    Board board = state.board().place(cell, state.turn());
    for (Cell neighbor : board.neighbors(cell, Adjacency.SIDES)) {
      if (!board.isEmpty(neighbor)) {
        board = board.with(neighbor, state.turn());
      }
    }
    return board;
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return board.isFull() ? board.leader() : Optional.empty();
  }

  /** The rule reads nothing besides the board and the turn. */
  @Override
  public long key(InProgress state) {
    return 0;
  }
}
