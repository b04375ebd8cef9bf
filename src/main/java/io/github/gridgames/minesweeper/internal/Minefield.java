package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;

/** The mines and the start of a {@code Layout}, by row-major index. Immutable. */
public final class Minefield {
  public static final int NO_START = -1;

  private final Shape shape;
  private final BitSet mines;
  private final int mineCount;
  private final int start;

  /** Takes the bits without copying them. They must all be cells of the shape. */
  public Minefield(Shape shape, BitSet mines, int start) {
    this.shape = shape;
    this.mines = mines;
    this.mineCount = mines.cardinality();
    this.start = start;
    if (hasStart() && mines.get(start)) {
      throw new IllegalArgumentException("The start " + shape.cellAt(start) + " is a mine");
    }
  }

  public Shape shape() {
    return shape;
  }

  public Set<Cell> mines() {
    return CellSet.of(mines, shape.cols());
  }

  public BitSet mineBits() {
    return (BitSet) mines.clone();
  }

  public int mineCount() {
    return mineCount;
  }

  public boolean isMine(int index) {
    return mines.get(index);
  }

  /** Counts the mines at {@code indexes[0..count)}. */
  public int minesAmong(int[] indexes, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      found += mines.get(indexes[i]) ? 1 : 0;
    }
    return found;
  }

  public boolean hasStart() {
    return start != NO_START;
  }

  /** The start's index, or {@link #NO_START}. */
  public int start() {
    return start;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Minefield field
        && start == field.start
        && mines.equals(field.mines)
        && shape.equals(field.shape);
  }

  @Override
  public int hashCode() {
    return Objects.hash(shape, mines, start);
  }
}
