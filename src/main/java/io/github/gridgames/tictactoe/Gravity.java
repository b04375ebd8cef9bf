package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.List;
import java.util.Optional;

/**
 * Makes marks fall: a move must be on the last row or on top of a mark, and the other rules must
 * allow it too. They alone say who wins. Connect Four is {@code new Gravity(new KInARow(4))} on
 * {@code new Board(6, 7)}. Immutable.
 *
 * @param rules the other rules
 */
public record Gravity(WinStrategy rules) implements WinStrategy {
  /**
   * Creates the rule.
   *
   * @param rules the other rules
   * @throws IllegalArgumentException if they are a {@link Variant}, which could leave a mark
   *     floating
   */
  public Gravity {
    if (new Rulebook(rules).isVariant()) {
      throw new IllegalArgumentException(
          "Gravity cannot wrap the variant " + rules + ", which decides itself where marks go");
    }
  }

  /**
   * Turns a column into a move.
   *
   * @param board any board
   * @param col the column, from 0 at the left
   * @return the cell in which a mark dropped from above would land
   * @throws OutOfBounds if the board has no such column
   * @throws CellOccupied if the column is full; it names the top cell
   */
  public static Cell drop(Board board, int col) {
    Cell top = new Cell(0, col);
    Optional<Mark> onTop = requireNonNull(board, "board").markAt(top);
    if (onTop.isPresent()) {
      throw new CellOccupied("Column " + col + " is full", top, onTop.get());
    }
    return new Cell(board.marks().landingRow(col), col);
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return rules.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return rules.line(board);
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return rules.winnerAfter(board, move);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    requireNonNull(mark, "mark");
    return isSupported(board, cell) && rules.allows(board, cell, mark);
  }

  /** Whether a mark or the board's edge is right below the cell. */
  static boolean isSupported(Board board, Cell cell) {
    board.marks().requireContains(cell);
    return board.marks().codeAt(cell.row() + 1, cell.col()) != Stones.EMPTY;
  }
}
