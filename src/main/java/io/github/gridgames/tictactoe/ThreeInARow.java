package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.Runs;
import java.util.List;
import java.util.Optional;

/** Classic tic-tac-toe, on any board: it judges as {@code new KInARow(3)} does. Immutable. */
public record ThreeInARow() implements WinStrategy {
  /** {@return 3, the length of a winning line} */
  public int k() {
    return 3;
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return Mark.ofCode(Runs.atLeast(k()).owner(board.marks()));
  }

  @Override
  public List<Cell> line(Board board) {
    return Runs.atLeast(k()).cells(board.marks());
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return Mark.ofCode(Runs.atLeast(k()).ownerThrough(board.marks(), move));
  }

  /** Returns true. */
  @Override
  public boolean allowsPass() {
    return true;
  }

  @Override
  public Variant asVariant() {
    return new LineVariant(this, Runs.atLeast(k()));
  }
}
