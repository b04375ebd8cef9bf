package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A move to a cell that holds a mark, or into a full column. */
public final class CellOccupied extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** The cell at fault. */
  private final Cell cell;

  /** The mark in it. */
  private final Mark mark;

  CellOccupied(Cell cell, Mark mark) {
    this("Cell " + cell + " is occupied by " + mark, cell, mark);
  }

  CellOccupied(String message, Cell cell, Mark mark) {
    super(message);
    this.cell = cell;
    this.mark = mark;
  }

  /** {@return the cell at fault} */
  public Cell cell() {
    return cell;
  }

  /** {@return the mark that is already there} */
  public Mark mark() {
    return mark;
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap())
        .put("error", "CellOccupied")
        .put("cell", cell)
        .put("mark", mark)
        .build();
  }
}
