package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.board.Runs;
import io.github.gridgames.tictactoe.internal.core.DeferredCells;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import java.util.List;

/** What the rules of lines share: every empty cell is a move, and the first line ends the game. */
class LineVariant extends PlainVariant {
  private final Runs runs;

  LineVariant(WinStrategy rules, Runs runs) {
    super(rules);
    this.runs = runs;
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCells();
  }

  @Override
  public List<Cell> line(Board board) {
    return new DeferredCells() {
      @Override
      protected CellMask find() {
        return runs.cells(board.marks());
      }
    };
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    if (runs.shortest() > Math.max(board.rows(), board.cols())) {
      throw new IllegalArgumentException(
          "A line of " + runs.shortest() + " does not fit a " + board.size() + " board");
    }
    Mark last = turn.opponent();
    if (runs.exist(board.marks(), turn.code())) {
      throw new IllegalArgumentException(
          runs.exist(board.marks(), last.code())
              ? "Both X and O have a line, but the first line ends the game"
              : turn + " has a line, so the game was over before " + last + " moved last");
    }
  }
}
