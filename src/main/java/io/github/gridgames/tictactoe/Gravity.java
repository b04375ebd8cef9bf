package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.internal.board.Shifts;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import io.github.gridgames.tictactoe.internal.core.PlainVariant.Reads;
import java.util.List;
import java.util.Optional;

/**
 * Makes marks fall: a move must be on the last row or on top of a mark, and the other rules must
 * allow it too. They alone say who wins. Connect Four is {@code new Gravity(new KInARow(4))} on
 * {@code new Board(6, 7)}. Nobody may pass, as the game is about having to move. Immutable.
 *
 * @param rules the other rules
 */
public record Gravity(WinStrategy rules) implements RuleWrapper {
  /**
   * Creates the rule.
   *
   * @param rules the other rules
   * @throws IllegalArgumentException if they are a {@link Variant}, which could leave a mark
   *     floating
   */
  public Gravity {
    if (PlainVariant.needsState(requireNonNull(rules, "rules").asVariant())) {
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
    Cell landing = top;
    while (!isSupported(board, landing)) {
      landing = landing.plus(1, 0);
    }
    return landing;
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    requireNonNull(mark, "mark");
    board.marks().indexOf(cell);
    return isSupported(board, cell) && rules.allows(board, cell, mark);
  }

  @Override
  public String whyForbidden(Board board, Cell cell, Mark mark) {
    return isSupported(board, cell)
        ? rules.whyForbidden(board, cell, mark)
        : "the mark would fall to " + drop(board, cell.col());
  }

  /** Returns the other rules' board, or 6x7 if theirs is the default and they need more room. */
  @Override
  @SuppressWarnings("ReferenceEquality") // An equal board may be the rules' own choice.
  public Board startingBoard() {
    Board usual = rules.startingBoard();
    if (usual == Board.CLASSIC) {
      try {
        rules.asVariant().checkStart(usual, Mark.X);
      } catch (IllegalArgumentException tooSmall) {
        return new Board(6, 7);
      }
    }
    return usual;
  }

  @Override
  public Variant asVariant() {
    Variant inner = rules.asVariant();
    return new PlainVariant(this, Reads.BOARD) {
      @Override
      public List<Cell> legalMoves(InProgress state) {
        return Reads.of(inner) == Reads.NOTHING
            ? Shifts.landings(state.board().marks())
            : super.legalMoves(state);
      }

      @Override
      public void checkStart(Board board, Mark turn) {
        checkNothingFloats(board);
        inner.checkStart(board, turn);
      }
    };
  }

  private static void checkNothingFloats(Board board) {
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        if (!isSupported(board, cell)) {
          throw new IllegalArgumentException(
              "The " + mark + " at " + cell + " floats above an empty cell, but marks fall");
        }
      }
    }
  }

  /** Whether a mark or the board's edge is right below the cell. */
  private static boolean isSupported(Board board, Cell cell) {
    return !board.isEmpty(cell.plus(1, 0));
  }
}
