package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.Runs;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import io.github.gridgames.tictactoe.internal.core.PlainVariant.Reads;
import java.util.List;
import java.util.Optional;

/**
 * The built-in rules of lines: the first row, column or diagonal of the right length wins. On a
 * board where both marks have a line, which no game reaches, they name X.
 */
public sealed interface LineStrategy extends WinStrategy
    permits ThreeInARow, KInARow, ExactlyKInARow, Renju {
  /** {@return the length of a winning line} */
  int k();

  @Override
  default Optional<Mark> winner(Board board) {
    return Mark.ofCode(runs().owner(board.marks()));
  }

  @Override
  default List<Cell> line(Board board) {
    return runs().cells(board.marks());
  }

  @Override
  default Optional<Mark> winnerAfter(Board board, Cell move) {
    return Mark.ofCode(runs().ownerThrough(board.marks(), move));
  }

  /** Returns 15x15 for five in a row, and else 3x3. */
  @Override
  default Board startingBoard() {
    return k() == 5 ? new Board(15) : Board.CLASSIC;
  }

  /** Returns true. */
  @Override
  default boolean allowsPass() {
    return true;
  }

  @Override
  default Variant asVariant() {
    // ProGuard breaks a private method of an interface that a nested class calls.
    Runs runs = runs();
    return new PlainVariant(this, this instanceof Renju ? Reads.BOARD : Reads.NOTHING) {
      @Override
      public void checkStart(Board board, Mark turn) {
        if (k() > Math.max(board.rows(), board.cols())) {
          throw new IllegalArgumentException(
              "A line of " + k() + " does not fit a " + board.size() + " board");
        }
        Mark last = turn.opponent();
        if (runs.exist(board.marks(), turn.code())) {
          throw new IllegalArgumentException(
              runs.exist(board.marks(), last.code())
                  ? "Both X and O have a line, but the first line ends the game"
                  : turn + " has a line, so the game was over before " + last + " moved last");
        }
      }
    };
  }

  private Runs runs() {
    boolean exact = this instanceof ExactlyKInARow;
    return new Runs(k(), exact || this instanceof Renju, exact);
  }
}
