package io.github.gridgames.internal;

import io.github.gridgames.Cell;
import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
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
    return bits.stream().mapToObj(index -> new Cell(index / cols, index % cols)).iterator();
  }

  @Override
  public int size() {
    return size;
  }
}
