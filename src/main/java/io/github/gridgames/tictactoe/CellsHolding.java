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
  private final int cols;
  private @Nullable Index index;

  /** Its final field lets threads race to publish it, as a string's hash does. */
  private static final class Index {
    private final int[] cells;

    Index(int[] cells) {
      this.cells = cells;
    }
  }

  CellsHolding(PagedMarks marks, int code, int size, int cols) {
    this.marks = marks;
    this.code = code;
    this.size = size;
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
      Cursor cursor = new Cursor();
      for (int i = 0; i < size; i++) {
        cells[i] = cursor.nextIndex();
      }
      known = new Index(cells);
      index = known;
    }
    return cellAt(known.cells[position]);
  }

  @Override
  public Iterator<Cell> iterator() {
    return new Cursor();
  }

  private final class Cursor implements Iterator<Cell> {
    private int left = size;
    private int word;
    private long matches = marks.matches(0, code);

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public Cell next() {
      return cellAt(nextIndex());
    }

    /** The padding after the last cell looks empty, but the count runs out before it. */
    int nextIndex() {
      if (left == 0) {
        throw new NoSuchElementException();
      }
      left--;
      while (matches == 0) {
        matches = marks.matches(++word, code);
      }
      int index = word * PagedMarks.CELLS_PER_WORD + (Long.numberOfTrailingZeros(matches) >>> 1);
      matches &= matches - 1;
      return index;
    }
  }

  private Cell cellAt(int cell) {
    return new Cell(cell / cols, cell % cols);
  }
}
