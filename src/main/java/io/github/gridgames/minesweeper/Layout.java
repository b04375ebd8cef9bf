package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.Survey;
import io.github.gridgames.minesweeper.internal.text.GridPicture;
import io.github.gridgames.minesweeper.internal.text.LayoutDiagram;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;

/** Where the mines are, and perhaps where to begin. Immutable. Keep it from the player. */
public final class Layout {
  private final Minefield field;

  /**
   * Creates a layout without a start, so that the first click can lose.
   *
   * @param grid the board's shape
   * @param mines copied
   * @throws OutOfBounds if a mine is off the grid
   */
  public Layout(Grid grid, Set<Cell> mines) {
    this(
        new Minefield(
            requireNonNull(grid, "grid").shape(), bitsOf(grid, mines), Minefield.NO_START));
  }

  /**
   * Creates a layout that every player begins in the same place.
   *
   * @param grid the board's shape
   * @param mines copied
   * @param start a safe cell
   * @throws OutOfBounds if a mine or the start is off the grid
   * @throws IllegalArgumentException if the start is a mine
   */
  public Layout(Grid grid, Set<Cell> mines, Cell start) {
    this(
        new Minefield(
            requireNonNull(grid, "grid").shape(),
            bitsOf(grid, mines),
            grid.shape().indexOf(start)));
  }

  Layout(Minefield field) {
    this.field = field;
  }

  private static BitSet bitsOf(Grid grid, Set<Cell> mines) {
    BitSet bits = new BitSet(grid.shape().area());
    for (Cell mine : requireNonNull(mines, "mines")) {
      bits.set(grid.shape().indexOf(mine));
    }
    return bits;
  }

  /**
   * Reads a diagram in which {@code *} is a mine, {@code .} is safe, {@code S} is the start and
   * {@code #} is a hole. Rows end at a line break or a slash; letter case and even spacing do not
   * matter. It reads all that {@link #toString()} writes, but for a grid with neighbors of its own.
   * In a diagram with no {@code .}, a space is a safe cell, and the rows must be equally long.
   *
   * @param diagram at most 33,554,432 characters
   * @return the layout
   * @throws UnreadableText if it is no such diagram, or could mean two things
   */
  public static Layout parse(CharSequence diagram) {
    return new Layout(LayoutDiagram.parse(diagram));
  }

  /** {@return the board's shape} */
  public Grid grid() {
    return new Grid(field.shape());
  }

  /** {@return the mined cells} */
  public Set<Cell> mines() {
    return field.mines();
  }

  /** {@return the cell that a game opens for the player, if there is one} */
  public Optional<Cell> start() {
    return field.hasStart() ? Optional.of(field.shape().cellAt(field.start())) : Optional.empty();
  }

  /**
   * Counts the mines among a cell's neighbors.
   *
   * @param cell any cell of the grid, a mine too
   * @return the number that it would show
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public int adjacentMines(Cell cell) {
    int[] around = field.shape().neighbors(field.shape().indexOf(cell));
    return field.minesAmong(around, around.length);
  }

  /**
   * Measures the work in this layout, in time proportional to its size.
   *
   * @return the 3BV: the fewest reveals that clear it, without chords and without the start's help
   */
  public int threeBV() {
    return Survey.of(field).threeBV();
  }

  /** {@return how many connected groups of 0s there are, each of which one reveal opens} */
  public int openings() {
    return Survey.of(field).openings();
  }

  /** {@return how many connected groups there are of safe cells that no opening reaches} */
  public int islands() {
    return Survey.of(field).islands();
  }

  Minefield field() {
    return field;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Layout layout && field.equals(layout.field);
  }

  @Override
  public int hashCode() {
    return field.hashCode();
  }

  /**
   * Returns the diagram that {@link #parse} reads. Any grid but a plain rectangle is named in a
   * first line, with {@code #} for its holes.
   */
  @Override
  public String toString() {
    return GridPicture.captioned(field.shape(), index -> LayoutDiagram.symbol(field, index));
  }
}
