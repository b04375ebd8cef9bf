package selfplay.common;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Mark;

/** A move as the engine takes it. */
public record Move(Mark player, int row, int col) {
  public Cell cell() {
    return new Cell(row, col);
  }
}
