package io.github.gridgames.testkit;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a {@link Board}, whose failures draw it. */
public final class BoardAssert extends AbstractAssert<BoardAssert, Board> {
  BoardAssert(Board board) {
    super(board, BoardAssert.class);
  }

  /** The board is the one that {@link Board#parse} reads from the diagram. */
  public BoardAssert looksLike(String diagram) {
    Board expected = Board.parse(diagram);
    return check(isNotNull().actual.equals(expected), "the board%n%s%n".formatted(expected));
  }

  /** The cell holds the mark. */
  public BoardAssert hasMark(Cell cell, Mark mark) {
    return check(
        isNotNull().actual.markAt(cell).equals(Optional.of(mark)), mark + " at " + cell + " ");
  }

  /** The cell is on the board and holds no mark. */
  public BoardAssert hasEmptyCell(Cell cell) {
    boolean empty = isNotNull().actual.contains(cell) && actual.markAt(cell).isEmpty();
    return check(empty, cell + " to be an empty cell ");
  }

  private BoardAssert check(boolean holds, String expectation) {
    if (!holds) {
      throw failure("Expected %sbut the board is%n%s", expectation, actual);
    }
    return this;
  }
}
