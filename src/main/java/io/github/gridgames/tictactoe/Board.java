package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import io.github.gridgames.tictactoe.internal.board.Runs;
import io.github.gridgames.tictactoe.internal.board.Shifts;
import io.github.gridgames.tictactoe.internal.board.Stones;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the marks are, on a rectangle of 1 to 256 cells a side. A board knows no turn and no
 * winner. Immutable; boards that differ by a move share most of their memory.
 */
public final class Board {
  /** The start of all rules that name none of their own. */
  static final Board CLASSIC = new Board(3);

  private final PackedMarks marks;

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
    this(PackedMarks.empty(rows, cols));
  }

  private Board(PackedMarks marks) {
    this.marks = marks;
  }

  /**
   * Reads a board as people type it and programs print it: {@link #toString()}, {@code
   * "XO./.X./..O"}, a grid drawn with bars, or a list of quoted rows. Letters may be in either
   * case.
   *
   * <p>Where the text has a sign for empty ({@code .}, {@code _} or {@code -}), only the signs
   * count: spaces, bars, frames, rule lines, quotes, labels and blank lines are decoration. Where
   * its empty cells are blank, bars or quotes must bound them, or the characters must make a square
   * that has no other reading. Any other such text needs {@link #parse(CharSequence, int, int)}.
   *
   * @param diagram at most 1,048,576 characters
   * @return the board
   * @throws UnreadableText if it is no board, or could be more than one
   */
  public static Board parse(CharSequence diagram) {
    return of(BoardDiagram.parse(diagram));
  }

  /**
   * Reads a board of a known size. Its rows may run on, as in {@code "XO_XO_X__"}, and in equally
   * long rows of marks and spaces the size tells which spaces are empty cells.
   *
   * @param cells the cells in row-major order, or a diagram as for {@link #parse(CharSequence)}
   * @param rows the height
   * @param cols the width
   * @return the board
   * @throws IllegalArgumentException unless the height and the width are 1 to 256
   * @throws UnreadableText if it is no board of that size, or could be more than one
   */
  public static Board parse(CharSequence cells, int rows, int cols) {
    PackedMarks.checkSize(rows, cols);
    return of(BoardDiagram.parse(cells, rows, cols));
  }

  private static Board of(BoardDiagram.Cells cells) {
    return of(PackedMarks.of(cells.codes(), cells.cols()));
  }

  /** Unlike {@code new}, this allocates after the marks are made, so the JIT can drop both. */
  static Board of(PackedMarks marks) {
    return new Board(marks);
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
    int code = requireNonNull(mark, "mark").code();
    int index = marks.indexOf(cell);
    if (!marks.isEmpty(index)) {
      throw new CellOccupied(cell, markAt(cell).get());
    }
    return of(marks.with(index, Stones.EMPTY, code));
  }

  /**
   * Puts a mark in a cell, whatever was there.
   *
   * @param cell where
   * @param mark whose
   * @return a new board; this one is unchanged
   * @throws OutOfBounds if the cell is off the board
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public Board with(Cell cell, Mark mark) {
    return withCode(cell, requireNonNull(mark, "mark").code());
  }

  /**
   * Lifts a mark.
   *
   * @param cell where
   * @return a board on which that cell is empty, whether or not it was; this one is unchanged
   * @throws OutOfBounds if the cell is off the board
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public Board without(Cell cell) {
    return withCode(cell, Stones.EMPTY);
  }

  private Board withCode(Cell cell, int code) {
    int index = marks.indexOf(cell);
    int present = marks.get(index);
    return present == code ? this : of(marks.with(index, present, code));
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return its mark, or empty
   * @throws OutOfBounds if the cell is off the board
   */
  public Optional<Mark> markAt(Cell cell) {
    return Mark.ofCode(marks.get(marks.indexOf(cell)));
  }

  /**
   * Looks for room.
   *
   * @param cell any cell
   * @return whether it is on the board, and holds no mark
   */
  public boolean isEmpty(Cell cell) {
    return contains(cell) && marks.isEmpty(marks.indexOf(cell));
  }

  /**
   * Looks for a mark.
   *
   * @param cell any cell
   * @param mark whose
   * @return whether the cell is on the board, and holds that mark
   */
  public boolean holds(Cell cell, Mark mark) {
    int code = requireNonNull(mark, "mark").code();
    return marks.holds(requireNonNull(cell, "cell").row(), cell.col(), code);
  }

  /** {@return whether no cell is empty} */
  public boolean isFull() {
    return marks.count(Stones.EMPTY) == 0;
  }

  /**
   * Counts one player's marks, in constant time.
   *
   * @param mark whose
   * @return how many the board holds
   */
  public int count(Mark mark) {
    return marks.count(requireNonNull(mark, "mark").code());
  }

  /** {@return the player who has more marks, or empty if both have as many} */
  public Optional<Mark> leader() {
    int lead = count(Mark.X) - count(Mark.O);
    return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Mark.X : Mark.O);
  }

  /**
   * Checks the bounds.
   *
   * @param cell any cell
   * @return whether it is on the board
   */
  public boolean contains(Cell cell) {
    return marks.contains(requireNonNull(cell, "cell").row(), cell.col());
  }

  /** {@return the cells without a mark} */
  public List<Cell> emptyCells() {
    return marks.cellsHolding(Stones.EMPTY);
  }

  /**
   * Finds room in parts of a board that is divided into equal blocks, much faster than asking about
   * every cell.
   *
   * @param blocks which; (0,1) is the second block of the top row of blocks
   * @param rows the height of a block
   * @param cols the width of a block
   * @return the cells without a mark in those blocks
   * @throws IllegalArgumentException unless the height and the width are 1 to 256
   * @throws OutOfBounds if a block is not wholly on the board
   */
  public List<Cell> emptyCellsInBlocks(List<Cell> blocks, int rows, int cols) {
    PackedMarks.checkSize(rows, cols);
    return Shifts.emptyIn(marks, blocks, rows, cols);
  }

  /**
   * Finds one player's marks, much faster than asking about every cell.
   *
   * @param mark whose
   * @return the cells that hold it
   */
  public List<Cell> cellsOf(Mark mark) {
    return marks.cellsHolding(requireNonNull(mark, "mark").code());
  }

  /**
   * Finds the cells that touch a cell.
   *
   * @param cell where
   * @param adjacency which cells touch
   * @return those of them that are on the board, whatever they hold
   * @throws OutOfBounds if the cell is off the board
   */
  public List<Cell> neighbors(Cell cell, Adjacency adjacency) {
    return Shifts.neighbors(marks, cell, requireNonNull(adjacency, "adjacency").steps());
  }

  /**
   * Finds a connected group, as in Hex or Go.
   *
   * @param cell any cell of the group; an empty one gives a group of empty cells
   * @param adjacency which cells touch
   * @return the cell, and all cells like it that a chain of such cells joins to it
   * @throws OutOfBounds if the cell is off the board
   */
  public List<Cell> group(Cell cell, Adjacency adjacency) {
    int index = marks.indexOf(cell);
    return Shifts.group(marks, index, requireNonNull(adjacency, "adjacency").steps());
  }

  /**
   * Finds what a mark would close in, as in Reversi or Pente.
   *
   * @param cell where the mark goes; what it holds does not matter
   * @param step the way to look, such as one of {@link Adjacency#steps()}
   * @param mark whose
   * @return the unbroken run of enemy marks that begins one step away, if an own mark ends it; else
   *     none
   * @throws OutOfBounds if the cell is off the board
   * @throws IllegalArgumentException if the step is (0,0)
   */
  public List<Cell> flanked(Cell cell, Cell step, Mark mark) {
    return Runs.flanked(marks, cell, step, requireNonNull(mark, "mark").code());
  }

  /**
   * Finds what moves have changed, for an app to redraw.
   *
   * @param earlier any board of this size
   * @return the cells in which the two differ
   * @throws IllegalArgumentException if the sizes differ
   */
  public List<Cell> changesSince(Board earlier) {
    if (!marks.hasSizeOf(requireNonNull(earlier, "earlier").marks)) {
      throw new IllegalArgumentException(
          "This board is " + size() + ", but the earlier one is " + earlier.size());
    }
    int[] changes = marks.changesTo(earlier.marks);
    return CellList.of(Arrays.stream(changes).map(each -> each / 4).toArray(), cols());
  }

  /**
   * Cuts a rectangle out, so that rules can judge it alone.
   *
   * @param topLeft the cell that becomes (0,0)
   * @param rows the height
   * @param cols the width
   * @return a board with the marks of that rectangle
   * @throws IllegalArgumentException unless the height and the width are 1 to 256
   * @throws OutOfBounds if a corner is off this board
   */
  public Board region(Cell topLeft, int rows, int cols) {
    PackedMarks.checkSize(rows, cols);
    return of(marks.region(topLeft, rows, cols));
  }

  /** {@return the height} */
  public int rows() {
    return marks.rows();
  }

  /** {@return the width} */
  public int cols() {
    return marks.cols();
  }

  /**
   * Gives the board as plain values, for JSON. Jackson calls this by itself.
   *
   * @return {@code rows}, {@code cols}, and as {@code cells} the lines of {@link #toString()}
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    return new JsonMap()
        .put("rows", rows())
        .put("cols", cols())
        .putRows("cells", toString())
        .build();
  }

  /**
   * Reads what {@link #toMap()} gives. Jackson calls this by itself.
   *
   * @param map with {@code rows}, {@code cols} and {@code cells}
   * @return the board
   * @throws IllegalArgumentException if a key is missing, or the cells are no board of that size
   */
  @JsonCreator
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public static Board fromMap(Map<String, ?> map) {
    if (map.get("cells") instanceof List<?> cells
        && map.get("rows") instanceof Number rows
        && map.get("cols") instanceof Number cols
        && rows.doubleValue() == cells.size()
        && cols.doubleValue() == cols.intValue()) {
      String diagram = cells.stream().map(String::valueOf).collect(joining("\n"));
      return parse(diagram, cells.size(), cols.intValue());
    }
    throw new IllegalArgumentException(
        "A board needs whole numbers as rows and cols, and as cells a string for each row: " + map);
  }

  PackedMarks marks() {
    return marks;
  }

  /** Such as 6x7. */
  String size() {
    return rows() + "x" + cols();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Board board && marks.equals(board.marks);
  }

  @Override
  public int hashCode() {
    return marks.hashCode();
  }

  /** Returns one line a row, of {@code X}, {@code O} and {@code .} for empty. */
  @Override
  public String toString() {
    return BoardDiagram.draw(rows(), cols(), marks::get);
  }
}
