package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.Runs;
import java.util.List;
import java.util.Optional;

/**
 * A row, column or diagonal of k or more wins: freestyle gomoku is {@code new KInARow(5)}. On a
 * board where both marks have a line, which no game reaches, it names X. Immutable.
 *
 * @param k the length of a winning line
 */
public record KInARow(int k) implements WinStrategy {
  /**
   * Creates the rule.
   *
   * @param k the length of a winning line
   * @throws IllegalArgumentException if k is below 1
   */
  public KInARow {
    Runs.checkLength(k);
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return Mark.ofCode(Runs.atLeast(k).owner(board.marks()));
  }

  @Override
  public List<Cell> line(Board board) {
    return Runs.atLeast(k).cells(board.marks());
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return Mark.ofCode(Runs.atLeast(k).ownerThrough(board.marks(), move));
  }

  /** Returns 15x15 for five in a row, and else 3x3. */
  @Override
  public Board startingBoard() {
    return k == 5 ? new Board(15) : Board.CLASSIC;
  }

  /** Returns true. */
  @Override
  public boolean allowsPass() {
    return true;
  }

  @Override
  public Variant asVariant() {
    return new LineVariant(this, Runs.atLeast(k));
  }
}
