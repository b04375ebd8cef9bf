package io.github.gridgames.internal;

import io.github.gridgames.Cell;
import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of cells kept as one bit a cell, which iterates in row-major order. */
public final class CellSet extends AbstractSet<Cell> {
  private final BitSet bits;
  private final int cols;
  private final int size;

  private CellSet(BitSet bits, int cols) {
    this.bits = bits;
    this.cols = cols;
    this.size = bits.cardinality();
  }

  /** An unmodifiable view of the bits, which the caller must leave alone from now on. */
  public static Set<Cell> of(BitSet bits, int cols) {
    return Collections.unmodifiableSet(new CellSet(bits, cols));
  }

  @Override
  public boolean contains(@Nullable Object item) {
    if (!(item instanceof Cell cell) || cell.row() < 0 || cell.col() < 0 || cell.col() >= cols) {
      return false;
    }
    long index = (long) cell.row() * cols + cell.col();
    return index < bits.length() && bits.get((int) index);
  }

  @Override
  public Iterator<Cell> iterator() {
    // Not bits.stream(), whose iterator never ends under TeaVM.
    return new Iterator<>() {
      private int index = bits.nextSetBit(0);

      @Override
      public boolean hasNext() {
        return index >= 0;
      }

      @Override
      public Cell next() {
        if (index < 0) {
          throw new NoSuchElementException();
        }
        Cell cell = new Cell(index / cols, index % cols);
        index = bits.nextSetBit(index + 1);
        return cell;
      }
    };
  }

  @Override
  public int size() {
    return size;
  }
}
