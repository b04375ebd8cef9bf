package io.github.gridgames.minesweeper.internal.shape;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Plural;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/** The size, topology and holes of a {@code Grid}, by row-major index. Immutable. */
public final class Shape {
  public static final int MAX_CELLS = 1 << 22;

  private final int rows;
  private final int cols;
  private final Topology topology;
  private final BitSet holes;
  private final int cellCount;

  /** Takes the bits without copying them. */
  public Shape(int rows, int cols, Topology topology, BitSet holes) {
    checkSize(rows, cols);
    this.rows = rows;
    this.cols = cols;
    this.topology = topology;
    this.holes = holes;
    this.cellCount = rows * cols - holes.cardinality();
    if (cellCount == 0) {
      throw new IllegalArgumentException(
          "A grid needs a cell, but all " + rows * cols + " are holes");
    }
  }

  public static Shape of(Tiling tiling, int rows, int cols) {
    return new Shape(rows, cols, tiling, new BitSet());
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public boolean contains(Cell cell) {
    requireNonNull(cell, "cell");
    return cell.row() >= 0
        && cell.row() < rows
        && cell.col() >= 0
        && cell.col() < cols
        && !isHole(cell.row() * cols + cell.col());
  }

  public int[] neighbors(int index) {
    int[] buffer = newBuffer();
    return Arrays.copyOf(buffer, neighbors(index, buffer));
  }

  /** Writes the neighbors to a buffer from {@link #newBuffer}, and returns how many. */
  public int neighbors(int index, int[] buffer) {
    int count = topology.neighbors(index, rows, cols, buffer);
    if (cellCount == area()) {
      return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (!isHole(buffer[i])) {
        buffer[kept++] = buffer[i];
      }
    }
    return kept;
  }

  public int[] newBuffer() {
    return new int[topology.maxNeighbors()];
  }

  public int[] indexes() {
    int[] indexes = new int[cellCount];
    for (int i = 0, index = -1; i < cellCount; i++) {
      index = holes.nextClearBit(index + 1);
      indexes[i] = index;
    }
    return indexes;
  }

  public int indexOf(Cell cell) {
    if (!contains(cell)) {
      throw new OutOfBounds(cell, rows, cols);
    }
    return cell.row() * cols + cell.col();
  }

  public Cell cellAt(int index) {
    return new Cell(index / cols, index % cols);
  }

  /** The number of indexes, holes included. */
  public int area() {
    return rows * cols;
  }

  public int cellCount() {
    return cellCount;
  }

  public boolean isHole(int index) {
    return holes.get(index);
  }

  public BitSet holes() {
    return (BitSet) holes.clone();
  }

  public Topology topology() {
    return topology;
  }

  public boolean isRectangle() {
    return equals(of(Tiling.RECTANGLE, rows, cols));
  }

  /** One word for the topology, which is the same for all equal shapes. */
  public String commonLabel() {
    return Arrays.stream(Tiling.values())
        .filter(tiling -> equals(new Shape(rows, cols, tiling, holes)))
        .map(Tiling::label)
        .findFirst()
        .orElse(Links.LABEL);
  }

  public void checkMineCount(int mineCount) {
    checkMineCount(cellCount, mineCount);
  }

  public static void checkMineCount(int cellCount, int mineCount) {
    if (mineCount < 0 || mineCount >= cellCount) {
      throw new IllegalArgumentException(
          String.format(
              "A grid of %s cells takes 0 to %s mines, not %s",
              cellCount, cellCount - 1, mineCount));
    }
  }

  public static void checkSize(int rows, int cols) {
    if (rows < 1 || cols < 1 || (long) rows * cols > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A grid has 1 to " + MAX_CELLS + " cells, so it cannot be " + rows + "x" + cols);
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Shape shape
        && rows == shape.rows
        && cols == shape.cols
        && holes.equals(shape.holes)
        && (topology.equals(shape.topology) || hasNeighborsOf(shape));
  }

  private boolean hasNeighborsOf(Shape other) {
    for (int index = 0; index < area(); index++) {
      if (!isHole(index) && !Arrays.equals(neighbors(index), other.neighbors(index))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return Objects.hash(rows, cols, holes);
  }

  /** Returns the shape and the size, such as {@code hex 9x9 with 3 holes}. */
  @Override
  public String toString() {
    int holeCount = area() - cellCount;
    String withHoles = " with " + Plural.count(holeCount, "hole");
    return topology.label() + " " + rows + "x" + cols + (holeCount == 0 ? "" : withHoles);
  }
}
