package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.minesweeper.internal.Computed;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Links;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One moment of a game as the player sees it. It holds no hidden mine, so it is safe to hand to a
 * client or a bot. Immutable.
 */
public final class PlayerView {
  /** What a game promises of its first click. */
  enum Start {
    RISKY,
    SAFE,
    OPENING
  }

  private final Grid grid;
  private final int mineCount;
  private final MinesweeperState state;
  private final short[] faces;
  private final Start start;

  /** Takes the array without copying it. The face of a hole is hidden. */
  PlayerView(Grid grid, int mineCount, MinesweeperState state, short[] faces, Start start) {
    this.grid = grid;
    this.mineCount = mineCount;
    this.state = state;
    this.faces = faces;
    this.start = start;
  }

  /**
   * Makes a view of a game that is kept elsewhere. It is lost if it shows a {@code MINE} or a
   * {@code WRONG_FLAG}, as only a loss does. Otherwise an exploded mine counts as one that the
   * player survived, even if no other is left. The view is won, with the rest flagged, if only as
   * many cells are covered or exploded as there are mines. The numbers are not checked.
   *
   * @param grid the board's shape
   * @param mineCount all mines of the board, flagged or not
   * @param tiles asked once for each cell, now
   * @return the view, which promises a safe start but no opening
   * @throws IllegalArgumentException if the count is negative or leaves no cell safe, or a number
   *     is past 1,024
   * @throws IllegalStateException if the function returns null
   */
  public static PlayerView of(Grid grid, int mineCount, Function<Cell, Tile> tiles) {
    requireNonNull(grid, "grid");
    requireNonNull(tiles, "tiles");
    short[] faces = new short[grid.area()];
    for (int index = 0; index < faces.length; index++) {
      faces[index] = grid.isHole(index) ? Faces.HIDDEN : faceAt(grid.cellAt(index), tiles);
    }
    return of(grid, faces, mineCount, true);
  }

  private static short faceAt(Cell cell, Function<Cell, Tile> tiles) {
    Tile tile = Answers.from("The tiles function", tiles.apply(cell));
    if (tile.adjacentMines() > Links.MAX_NEIGHBORS) {
      throw new IllegalArgumentException(
          String.format(
              "Cell %s shows %s, but no cell has more than %s neighbors",
              cell, tile.adjacentMines(), Links.MAX_NEIGHBORS));
    }
    return Faces.of(tile);
  }

  /** Takes the array without copying it, and reads the state from it. */
  static PlayerView of(Grid grid, short[] faces, int mineCount, boolean lifeLeft) {
    grid.checkMineCount(mineCount);
    MinesweeperState state = Faces.state(faces, grid.cellCount(), mineCount, lifeLeft);
    for (int index = 0; state == MinesweeperState.WON && index < faces.length; index++) {
      if (faces[index] == Faces.HIDDEN && !grid.isHole(index)) {
        faces[index] = Faces.FLAGGED;
      }
    }
    return new PlayerView(grid, mineCount, state, faces, Start.SAFE);
  }

  /**
   * Reads a diagram in which {@code .} is hidden, {@code F} is a flag and {@code 0} to {@code 8}
   * are open. Any one of {@code ?}, {@code H}, {@code #} and {@code -} may stand for hidden
   * instead. Rows end at a line break or a slash; letter case and even spacing do not matter. It
   * reads all that {@link #toString()} writes, but for a grid with neighbors of its own. The state
   * follows from the tiles, as in {@link #of}. But a diagram with every mine exploded, no flag and
   * a covered cell is lost, unless its first line says {@code in progress}.
   *
   * @param diagram at most 33,554,432 characters
   * @param mineCount all mines of the board, flagged or not
   * @return the view, which promises a safe start but no opening
   * @throws UnreadableText if it is no such diagram, or could mean two things
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public static PlayerView parse(CharSequence diagram, int mineCount) {
    return Diagrams.readView(diagram, mineCount);
  }

  /** {@return the board's shape} */
  public Grid grid() {
    return grid;
  }

  /** {@return all mines of the board, flagged or not} */
  public int mineCount() {
    return mineCount;
  }

  /** {@return how far the game had come} */
  public MinesweeperState state() {
    return state;
  }

  /**
   * Tells whether the first click cannot lose. That is a rule of the game and not something that
   * the player sees, so {@link #equals} ignores it.
   *
   * @return false for a game on a given {@link Layout} without a start, and otherwise true
   */
  public boolean promisesSafeStart() {
    return start != Start.RISKY;
  }

  /**
   * Tells whether the first click shows a 0 where the mines allow. {@link #equals} ignores it too.
   *
   * @return whether the game has a placer that {@link MinePlacer#promisesOpening()}
   */
  public boolean promisesOpening() {
    return start == Start.OPENING;
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return what the player sees there
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return Faces.tile(faces[grid.indexOf(cell)]);
  }

  /**
   * Finds what a client must draw again, in time proportional to the grid's size.
   *
   * @param earlier any view of the same grid, such as the last that was sent
   * @return the cells that look different now, with their tiles in this view
   * @throws IllegalArgumentException if the grids differ
   */
  public Map<Cell, Tile> changesSince(PlayerView earlier) {
    if (!grid.equals(requireNonNull(earlier, "earlier").grid)) {
      throw new IllegalArgumentException(
          "The earlier view is of another grid: a " + earlier.grid + ", and not this " + grid);
    }
    BitSet changed = new BitSet();
    for (int index = 0; index < faces.length; index++) {
      if (faces[index] != earlier.faces[index]) {
        changed.set(index);
      }
    }
    return Computed.map(CellSet.of(changed, grid.cols()), this::tile);
  }

  /**
   * Gives the view as plain values, for JSON. Jackson calls this by itself. Equal views give equal
   * maps.
   *
   * @return {@code grid} in one word, {@code rows}, {@code cols}, {@code mineCount}, {@code state},
   *     and as {@code cells} the rows of {@link #toString()}; and {@code largeNumbers}, if any is
   *     drawn as {@code +}, with the numbers in row-major order
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    List<Integer> large =
        IntStream.range(0, faces.length)
            .map(index -> faces[index])
            .filter(face -> face > Faces.LARGEST_DRAWN)
            .boxed()
            .collect(toList());
    return new JsonMap()
        .put("grid", grid.commonLabel())
        .put("rows", grid.rows())
        .put("cols", grid.cols())
        .put("mineCount", mineCount)
        .put("state", state)
        .putRows("cells", grid.draw(index -> Faces.symbol(faces[index])))
        .put("largeNumbers", large.isEmpty() ? Optional.empty() : large)
        .build();
  }

  short face(int index) {
    return faces[index];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PlayerView view
        && mineCount == view.mineCount
        && state == view.state
        && Arrays.equals(faces, view.faces)
        && grid.equals(view.grid);
  }

  @Override
  public int hashCode() {
    return Objects.hash(grid, mineCount, Arrays.hashCode(faces));
  }

  /**
   * Returns the diagram that {@link #parse} reads. A loss adds {@code *} for a mine, {@code !} for
   * one that was hit and {@code x} for a wrong flag. Any grid but a plain rectangle is named in a
   * first line, with {@code #} for a hole and {@code +} for a number above 9. A game that goes on
   * with every mine exploded would look lost, so it begins with the line {@code in progress}.
   */
  @Override
  public String toString() {
    boolean looksLost =
        !state.isOver()
            && Faces.state(faces, grid.cellCount(), mineCount, false) == MinesweeperState.LOST;
    return (looksLost ? Diagrams.IN_PROGRESS + "\n" : "")
        + grid.caption()
        + grid.draw(index -> Faces.symbol(faces[index]));
  }
}
