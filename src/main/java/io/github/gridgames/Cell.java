package io.github.gridgames;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.gridgames.internal.JsonKey;
import java.io.Serializable;

/**
 * A place on a board, counted from 0 at the top left. Any numbers are accepted here: bounds are the
 * board's business. Immutable.
 *
 * @param row the row, from the top
 * @param col the column, from the left
 * @serial exclude
 */
// Without the serial tag, JDK 17's Javadoc asks for comments on fields. The annotations are for
// Jackson; users need not have it.
@SuppressWarnings({"InvalidBlockTag", "exports"})
public record Cell(@JsonKey.Row int row, @JsonKey.Col int col)
    implements Comparable<Cell>, Serializable {
  // A record's own 31 * row + col gives a large board's cells only a few thousand codes.
  private static final int ROW_SPREAD = 0x9E3779B1;

  /**
   * Creates a cell.
   *
   * @param row the row, from the top
   * @param col the column, from the left
   */
  @JsonCreator
  public Cell {}

  /**
   * Steps away from this cell, on the board or off it.
   *
   * @param rows how far down; up if negative
   * @param cols how far right; left if negative
   * @return the cell reached
   */
  public Cell plus(int rows, int cols) {
    return new Cell(row + rows, col + cols);
  }

  /** Orders cells as text is read: by row, and then by column. */
  @Override
  public int compareTo(Cell other) {
    return row == other.row ? Integer.compare(col, other.col) : Integer.compare(row, other.row);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cell cell && row == cell.row && col == cell.col;
  }

  @Override
  public int hashCode() {
    return row * ROW_SPREAD + col;
  }

  /** Returns the cell as {@code (row,col)}. */
  @Override
  public String toString() {
    return "(" + row + "," + col + ")";
  }
}
