package io.github.gridgames;

import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A cell that is off the board, or in a hole of it. */
public final class OutOfBounds extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** The cell at fault. */
  private final Cell cell;

  /**
   * Creates the refusal. A cell within the rows and columns is reported as a hole.
   *
   * @param cell the cell at fault
   * @param rows the board's height
   * @param cols the board's width
   */
  public OutOfBounds(Cell cell, int rows, int cols) {
    super(describe(cell, rows, cols));
    this.cell = cell;
  }

  private static String describe(Cell cell, int rows, int cols) {
    boolean hole = cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
    return "Cell "
        + cell
        + (hole ? " is a hole in" : " is off")
        + " the "
        + rows
        + "x"
        + cols
        + " board";
  }

  /** {@return the cell at fault} */
  public Cell cell() {
    return cell;
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap()).put("error", "OutOfBounds").put("cell", cell).build();
  }
}
