package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A board's cells that hold one code. Searches only iterate, so that reads the board directly; the
 * index that {@code get} needs is built at its first use.
 */
final class CellsHolding extends AbstractList<Cell> implements RandomAccess {
  private final PagedMarks marks;
  private final int code;
  private final int size;
  private final int area;
  private final int cols;
  private @Nullable Index index;

  /** Its final field lets threads race to publish it, as a string's hash does. */
  private static final class Index {
    private final int[] cells;

    Index(int[] cells) {
      this.cells = cells;
    }
  }

  CellsHolding(PagedMarks marks, int code, int size, int rows, int cols) {
    this.marks = marks;
    this.code = code;
    this.size = size;
    this.area = rows * cols;
    this.cols = cols;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Cell get(int position) {
    Objects.checkIndex(position, size);
    Index known = index;
    if (known == null) {
      int[] cells = new int[size];
      for (int i = 0; i < size; i++) {
        cells[i] = marks.next(code, i == 0 ? 0 : cells[i - 1] + 1, area);
      }
      known = new Index(cells);
      index = known;
    }
    return cellAt(known.cells[position]);
  }

  @Override
  public Iterator<Cell> iterator() {
    return new Iterator<>() {
      private int left = size;
      private int last = -1;

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public Cell next() {
        if (left == 0) {
          throw new NoSuchElementException();
        }
        left--;
        last = marks.next(code, last + 1, area);
        return cellAt(last);
      }
    };
  }

  private Cell cellAt(int cell) {
    return new Cell(cell / cols, cell % cols);
  }
}
