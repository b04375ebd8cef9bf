package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.minesweeper.internal.shape.Links;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The shape of a board: which cells there are, and which touch. Rows times columns is at most
 * 4,194,304. Immutable; grids with the same size, cells and neighbors are equal, however made.
 */
public final class Grid {
  private final Shape shape;

  Grid(Shape shape) {
    this.shape = shape;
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
    return new Grid(Shape.of(Tiling.RECTANGLE, rows, cols));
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
    return new Grid(Shape.of(Tiling.TORUS, rows, cols));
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
    return new Grid(Shape.of(Tiling.HEX, rows, cols));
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
    Shape.checkSize(rows, cols);
    Links links = Links.of(rows, cols, requireNonNull(neighbors, "neighbors"));
    return new Grid(new Shape(rows, cols, links, new BitSet()));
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
    BitSet cut = shape.holes();
    for (int index = 0; index < shape.area(); index++) {
      if (!shape.isHole(index) && !keep.test(shape.cellAt(index))) {
        cut.set(index);
      }
    }
    return new Grid(new Shape(rows(), cols(), shape.topology(), cut));
  }

  /** {@return the height} */
  public int rows() {
    return shape.rows();
  }

  /** {@return the width} */
  public int cols() {
    return shape.cols();
  }

  /**
   * Checks the bounds.
   *
   * @param cell any cell
   * @return whether it is on the grid, and not in a hole
   */
  public boolean contains(Cell cell) {
    return shape.contains(cell);
  }

  /** {@return every cell that is not a hole} */
  public List<Cell> cells() {
    return CellList.of(shape.indexes(), cols());
  }

  /**
   * Lists the cells whose mines a cell counts.
   *
   * @param cell a cell of the grid
   * @return its neighbors, each once
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public List<Cell> neighbors(Cell cell) {
    return CellList.of(shape.neighbors(shape.indexOf(cell)), cols());
  }

  Shape shape() {
    return shape;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Grid grid && shape.equals(grid.shape);
  }

  @Override
  public int hashCode() {
    return shape.hashCode();
  }

  /** Returns the shape and the size, such as {@code hex 9x9 with 3 holes}. */
  @Override
  public String toString() {
    return shape.toString();
  }
}
