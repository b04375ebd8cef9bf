package io.github.gridgames.internal;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;

/** A list of cells kept as row-major indexes: 4 bytes a cell instead of 28. */
public final class CellList extends AbstractList<Cell> implements RandomAccess {
  public static final List<Cell> NONE = new CellList(new int[0], 1);

  private static final Object[] NO_OBJECTS = {};

  private final int[] indexes;
  private final int cols;

  private CellList(int[] indexes, int cols) {
    this.indexes = indexes;
    this.cols = cols;
  }

  /** An unmodifiable view of the array, which the caller must leave alone from now on. */
  public static List<Cell> of(int[] indexes, int cols) {
    return Collections.unmodifiableList(new CellList(indexes, cols));
  }

  @Override
  public Cell get(int position) {
    int index = indexes[position];
    return new Cell(index / cols, index % cols);
  }

  /** Users' rules add many such lists to their own, and most are empty. */
  @Override
  public Object[] toArray() {
    return indexes.length == 0 ? NO_OBJECTS : super.toArray();
  }

  @Override
  public int size() {
    return indexes.length;
  }
}
