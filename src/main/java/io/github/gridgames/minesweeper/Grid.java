package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Tiling;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.Diagram;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The shape of a board: which cells there are, and which touch. Rows times columns is at most
 * 4,194,304. Immutable; grids with the same size, cells and neighbors are equal, however made.
 */
public final class Grid {
  private final int rows;
  private final int cols;
  private final Topology topology;
  private final BitSet holes;
  private final int cellCount;

  /** Takes the bits without copying them. Inside the package, a cell is its row-major index. */
  Grid(int rows, int cols, Topology topology, BitSet holes) {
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

  /**
   * The classic board, where a cell touches the eight around it.
   *
   * @param rows the height
   * @param cols the width
   * @return the grid
   * @throws IllegalArgumentException if the size is outside the limits
   */
  public static Grid rectangle(int rows, int cols) {
    return new Grid(rows, cols, Tiling.RECTANGLE, new BitSet());
  }

  /**
   * A rectangle whose opposite edges touch.
   *
   * @param rows the height
   * @param cols the width
   * @return the grid
   * @throws IllegalArgumentException if the size is outside the limits
   */
  public static Grid torus(int rows, int cols) {
    return new Grid(rows, cols, Tiling.TORUS, new BitSet());
  }

  /**
   * Hexagons, with the odd rows shifted right by half a cell.
   *
   * @param rows the height
   * @param cols the width
   * @return the grid
   * @throws IllegalArgumentException if the size is outside the limits
   */
  public static Grid hex(int rows, int cols) {
    return new Grid(rows, cols, Tiling.HEX, new BitSet());
  }

  /**
   * A shape of your own. A cell may have up to 1,024 neighbors, and all cells 33,554,432 together.
   *
   * @param rows the height
   * @param cols the width
   * @param neighbors asked once for each cell, now; repeats, the cell itself and cells off the grid
   *     are dropped
   * @return the grid
   * @throws IllegalArgumentException past a limit, or if a cell is not its neighbor's neighbor
   */
  public static Grid of(int rows, int cols, Function<Cell, ? extends Collection<Cell>> neighbors) {
    checkSize(rows, cols);
    Links links = Links.of(rows, cols, requireNonNull(neighbors, "neighbors"));
    return new Grid(rows, cols, links, new BitSet());
  }

  /**
   * Cuts holes.
   *
   * @param keep asked once for each cell, now
   * @return a new grid of the cells that pass; this one is unchanged
   * @throws IllegalArgumentException if no cell is left
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public Grid where(Predicate<Cell> keep) {
    requireNonNull(keep, "keep");
    BitSet cut = holes();
    for (int index = 0; index < area(); index++) {
      if (!isHole(index) && !keep.test(cellAt(index))) {
        cut.set(index);
      }
    }
    return new Grid(rows, cols, topology, cut);
  }

  /** {@return the height} */
  public int rows() {
    return rows;
  }

  /** {@return the width} */
  public int cols() {
    return cols;
  }

  /**
   * Checks the bounds.
   *
   * @param cell any cell
   * @return whether it is on the grid, and not in a hole
   */
  public boolean contains(Cell cell) {
    requireNonNull(cell, "cell");
    return cell.row() >= 0
        && cell.row() < rows
        && cell.col() >= 0
        && cell.col() < cols
        && !isHole(cell.row() * cols + cell.col());
  }

  /** {@return every cell that is not a hole} */
  public List<Cell> cells() {
    return CellList.of(indexes(), cols);
  }

  /**
   * Lists the cells whose mines a cell counts.
   *
   * @param cell a cell of the grid
   * @return its neighbors, each once
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public List<Cell> neighbors(Cell cell) {
    return CellList.of(neighbors(indexOf(cell)), cols);
  }

  int[] neighbors(int index) {
    int[] buffer = newBuffer();
    return Arrays.copyOf(buffer, neighbors(index, buffer));
  }

  /** Writes the neighbors to a buffer from {@link #newBuffer}, and returns how many. */
  int neighbors(int index, int[] buffer) {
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

  int[] newBuffer() {
    return new int[topology.maxNeighbors()];
  }

  int[] indexes() {
    int[] indexes = new int[cellCount];
    for (int i = 0, index = -1; i < cellCount; i++) {
      index = holes.nextClearBit(index + 1);
      indexes[i] = index;
    }
    return indexes;
  }

  int indexOf(Cell cell) {
    if (!contains(cell)) {
      throw new OutOfBounds(cell, rows, cols);
    }
    return cell.row() * cols + cell.col();
  }

  Cell cellAt(int index) {
    return new Cell(index / cols, index % cols);
  }

  /** The number of indexes, holes included. */
  int area() {
    return rows * cols;
  }

  int cellCount() {
    return cellCount;
  }

  boolean isHole(int index) {
    return holes.get(index);
  }

  BitSet holes() {
    return (BitSet) holes.clone();
  }

  Topology topology() {
    return topology;
  }

  /** One word for the topology, which is the same for all equal grids. */
  String commonLabel() {
    return Arrays.stream(Tiling.values())
        .filter(tiling -> equals(new Grid(rows, cols, tiling, holes)))
        .map(Tiling::label)
        .findFirst()
        .orElse(Links.LABEL);
  }

  /** Refuses the grid on behalf of another program's format, unless it is a plain rectangle. */
  void checkRectangle(String format) {
    if (!equals(rectangle(rows, cols))) {
      throw new IllegalArgumentException(format + " holds a plain rectangle, not a " + this);
    }
  }

  void checkMineCount(int mineCount) {
    Topology.checkMineCount(cellCount, mineCount);
  }

  static void checkSize(int rows, int cols) {
    if (rows < 1 || cols < 1 || (long) rows * cols > Topology.MAX_CELLS) {
      throw new IllegalArgumentException(
          "A grid has 1 to " + Topology.MAX_CELLS + " cells, so it cannot be " + rows + "x" + cols);
    }
  }

  /** A diagram with each cell's symbol, and no caption. */
  String draw(IntUnaryOperator symbols) {
    StringBuilder out = new StringBuilder(area() + rows);
    for (int index = 0; index < area(); index++) {
      if (index > 0 && index % cols == 0) {
        out.append('\n');
      }
      out.append(isHole(index) ? Diagram.HOLE : (char) symbols.applyAsInt(index));
    }
    return out.toString();
  }

  /** The line that keeps the diagram of a torus, say, from being read back as a rectangle. */
  String caption() {
    return equals(rectangle(rows, cols)) ? "" : this + "\n";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Grid grid
        && rows == grid.rows
        && cols == grid.cols
        && holes.equals(grid.holes)
        && (topology.equals(grid.topology) || hasNeighborsOf(grid));
  }

  private boolean hasNeighborsOf(Grid other) {
    return IntStream.range(0, area())
        .allMatch(cell -> isHole(cell) || Arrays.equals(neighbors(cell), other.neighbors(cell)));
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
