package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * A turn or a reflection of a board. The built-in rules cannot tell a board from its image; a
 * user's own may.
 */
public record Symmetry(boolean transposed, boolean upsideDown, boolean mirrored) {
  /** Those, other than doing nothing, that leave the board as it is. */
  public static List<Symmetry> of(Board board) {
    List<Symmetry> symmetries = new ArrayList<>();
    for (int kind = 1; kind < (board.rows() == board.cols() ? 8 : 4); kind++) {
      Symmetry symmetry = new Symmetry((kind & 4) != 0, (kind & 2) != 0, (kind & 1) != 0);
      if (symmetry.keeps(board, Mark.X) && symmetry.keeps(board, Mark.O)) {
        symmetries.add(symmetry);
      }
    }
    return symmetries;
  }

  public Cell apply(Cell cell, Board board) {
    int row = transposed ? cell.col() : cell.row();
    int col = transposed ? cell.row() : cell.col();
    return new Cell(
        upsideDown ? board.rows() - 1 - row : row, mirrored ? board.cols() - 1 - col : col);
  }

  private boolean keeps(Board board, Mark mark) {
    for (Cell cell : board.cellsOf(mark)) {
      if (board.markAt(apply(cell, board)).orElse(mark.opponent()) != mark) {
        return false;
      }
    }
    return true;
  }
}
