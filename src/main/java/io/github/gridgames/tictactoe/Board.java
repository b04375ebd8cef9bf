package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import java.util.List;
import java.util.Optional;

/**
 * Where the marks are, on a rectangle of 1 to 256 cells a side. A board knows no turn and no
 * winner. Immutable; boards that differ by a move share most of their memory.
 */
public final class Board {
  static final int MAX_SIDE = 256;

  private final int rows;
  private final int cols;
  private final PagedMarks marks;
  private final int emptyCount;

  /**
   * Creates an empty square board.
   *
   * @param size the cells a side
   * @throws IllegalArgumentException unless the size is 1 to 256
   */
  public Board(int size) {
    this(size, size);
  }

  /**
   * Creates an empty board.
   *
   * @param rows the height
   * @param cols the width
   * @throws IllegalArgumentException unless both are 1 to 256
   */
  public Board(int rows, int cols) {
    this(rows, cols, PagedMarks.empty(area(rows, cols)), rows * cols);
  }

  Board(int rows, int cols, PagedMarks marks, int emptyCount) {
    this.rows = rows;
    this.cols = cols;
    this.marks = marks;
    this.emptyCount = emptyCount;
  }

  private static int area(int rows, int cols) {
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIDE + " cells a side, so it cannot be " + rows + "x" + cols);
    }
    return rows * cols;
  }

  /**
   * Reads a board as people type it: {@link #toString()}, {@code "XO./.X./..O"}, or a grid drawn
   * with bars. Letters may be in either case, and {@code .}, {@code _} or {@code -} is empty.
   *
   * @param diagram at most 1,048,576 characters
   * @return the board
   * @throws UnreadableText if it is no board, or could be more than one
   */
  public static Board parse(CharSequence diagram) {
    return BoardDiagram.parse(diagram);
  }

  /**
   * Adds a mark.
   *
   * @param cell where
   * @param mark whose
   * @return a new board; this one is unchanged
   * @throws OutOfBounds if the cell is off the board
   * @throws CellOccupied if it holds a mark
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public Board place(Cell cell, Mark mark) {
    int code = PagedMarks.codeOf(requireNonNull(mark, "mark"));
    int index = indexOf(cell);
    int present = marks.get(index);
    if (present != PagedMarks.EMPTY) {
      throw new CellOccupied(cell, PagedMarks.markOf(present));
    }
    return new Board(rows, cols, marks.toggle(index, code), emptyCount - 1);
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return its mark, or empty
   * @throws OutOfBounds if the cell is off the board
   */
  public Optional<Mark> markAt(Cell cell) {
    return PagedMarks.optionalOf(codeAt(cell));
  }

  /** {@return whether no cell is empty} */
  public boolean isFull() {
    return emptyCount == 0;
  }

  /**
   * Checks the bounds.
   *
   * @param cell any cell
   * @return whether it is on the board
   */
  public boolean contains(Cell cell) {
    requireNonNull(cell, "cell");
    return cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
  }

  /** {@return the cells without a mark} */
  public List<Cell> emptyCells() {
    return new CellsHolding(marks, PagedMarks.EMPTY, emptyCount, cols);
  }

  /**
   * Finds one player's marks, much faster than asking about every cell.
   *
   * @param mark whose
   * @return the cells that hold it
   */
  public List<Cell> cellsOf(Mark mark) {
    int code = PagedMarks.codeOf(requireNonNull(mark, "mark"));
    return new CellsHolding(marks, code, marks.count(code), cols);
  }

  /** {@return the height} */
  public int rows() {
    return rows;
  }

  /** {@return the width} */
  public int cols() {
    return cols;
  }

  /** The board before the mark in this cell was placed. */
  Board without(Cell cell) {
    int index = indexOf(cell);
    return new Board(rows, cols, marks.toggle(index, marks.get(index)), emptyCount + 1);
  }

  /** The code of a cell's mark; cells off the board are empty, which ends a run. */
  int codeAt(int row, int col) {
    boolean inside = row >= 0 && row < rows && col >= 0 && col < cols;
    return inside ? marks.get(row * cols + col) : PagedMarks.EMPTY;
  }

  int codeAt(Cell cell) {
    return marks.get(indexOf(cell));
  }

  long firstWordOf(int code) {
    return marks.matches(0, code);
  }

  void requireContains(Cell cell) {
    if (!contains(cell)) {
      throw new OutOfBounds(cell, rows, cols);
    }
  }

  private int indexOf(Cell cell) {
    requireContains(cell);
    return cell.row() * cols + cell.col();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Board board
        && rows == board.rows
        && cols == board.cols
        && marks.equals(board.marks);
  }

  @Override
  public int hashCode() {
    return (marks.hashCode() * 31 + rows) * 31 + cols;
  }

  /** Returns one line a row, of {@code X}, {@code O} and {@code .} for empty. */
  @Override
  public String toString() {
    return BoardDiagram.draw(this);
  }
}
