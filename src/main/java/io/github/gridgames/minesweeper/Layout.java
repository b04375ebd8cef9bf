package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.minesweeper.internal.Faces;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Where the mines are, and perhaps where to begin. Immutable. Keep it from the player. */
public final class Layout {
  static final int NO_START = -1;

  private final Grid grid;
  private final BitSet mines;
  private final int start;

  /**
   * Creates a layout without a start, so that the first click can lose.
   *
   * @param grid the board's shape
   * @param mines copied
   * @throws OutOfBounds if a mine is off the grid
   */
  public Layout(Grid grid, Set<Cell> mines) {
    this(requireNonNull(grid, "grid"), bitsOf(grid, mines), NO_START);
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
    this(requireNonNull(grid, "grid"), bitsOf(grid, mines), grid.indexOf(start));
  }

  /** Takes the bits without copying them. They must all be cells of the grid. */
  Layout(Grid grid, BitSet mines, int start) {
    this.grid = grid;
    this.mines = mines;
    this.start = start;
    if (start != NO_START && mines.get(start)) {
      throw new IllegalArgumentException("The start " + grid.cellAt(start) + " is a mine");
    }
  }

  private static BitSet bitsOf(Grid grid, Set<Cell> mines) {
    BitSet bits = new BitSet(grid.area());
    for (Cell mine : requireNonNull(mines, "mines")) {
      bits.set(grid.indexOf(mine));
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
    return Diagrams.readLayout(diagram);
  }

  /** {@return the board's shape} */
  public Grid grid() {
    return grid;
  }

  /** {@return the mined cells} */
  public Set<Cell> mines() {
    return CellSet.of(mines, grid.cols());
  }

  /** {@return the cell that a game opens for the player, if there is one} */
  public Optional<Cell> start() {
    return start == NO_START ? Optional.empty() : Optional.of(grid.cellAt(start));
  }

  /**
   * Counts the mines among a cell's neighbors.
   *
   * @param cell any cell of the grid, a mine too
   * @return the number that it would show
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public int adjacentMines(Cell cell) {
    int[] around = grid.neighbors(grid.indexOf(cell));
    return minesAmong(around, around.length);
  }

  /**
   * Measures the work in this layout, in time proportional to its size.
   *
   * @return the 3BV: the fewest reveals that clear it, without chords and without the start's help
   */
  public int threeBV() {
    return Survey.of(this).threeBV();
  }

  /** {@return how many connected groups of 0s there are, each of which one reveal opens} */
  public int openings() {
    return Survey.of(this).openings();
  }

  /** {@return how many connected groups there are of safe cells that no opening reaches} */
  public int islands() {
    return Survey.of(this).islands();
  }

  /** The caller must not change the set. */
  BitSet mineBits() {
    return mines;
  }

  /** The start's index, or {@link #NO_START}. */
  int startIndex() {
    return start;
  }

  /** Counts the mines at {@code indexes[0..count)}. */
  int minesAmong(int[] indexes, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      found += mines.get(indexes[i]) ? 1 : 0;
    }
    return found;
  }

  /** What a cell shows once it is uncovered. The buffer is from {@link Grid#newBuffer}. */
  short faceAt(int index, int[] buffer) {
    return mines.get(index)
        ? Faces.EXPLODED
        : (short) minesAmong(buffer, grid.neighbors(index, buffer));
  }

  char symbolAt(int index) {
    if (mines.get(index)) {
      return '*';
    }
    return index == start ? 'S' : '.';
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Layout layout
        && start == layout.start
        && mines.equals(layout.mines)
        && grid.equals(layout.grid);
  }

  @Override
  public int hashCode() {
    return Objects.hash(grid, mines, start);
  }

  /**
   * Returns the diagram that {@link #parse} reads. Any grid but a plain rectangle is named in a
   * first line, with {@code #} for its holes.
   */
  @Override
  public String toString() {
    return grid.caption() + grid.draw(this::symbolAt);
  }
}
