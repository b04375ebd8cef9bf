package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.text.GridPicture;
import java.util.Arrays;
import java.util.Objects;

/**
 * One moment of a game as the player sees it. It holds no hidden mine, so it is safe to hand to a
 * client or a bot. Immutable.
 */
public final class PlayerView {
  private final Grid grid;
  private final int mineCount;
  private final MinesweeperState state;
  private final short[] faces;
  private final boolean opening;

  PlayerView(Grid grid, int mineCount, MinesweeperState state, short[] faces, boolean opening) {
    this.grid = grid;
    this.mineCount = mineCount;
    this.state = state;
    this.faces = faces;
    this.opening = opening;
  }

  /**
   * Reads a rectangle in which {@code .} is hidden, {@code F} is a flag and {@code 0} to {@code 8}
   * are open. Rows end at a line break or a slash; spaces and letter case do not matter. The view
   * is won if only as many cells are covered as there are mines. Whether any layout fits the
   * numbers is the solver's business.
   *
   * @param diagram at most 33,554,432 characters
   * @param mineCount all mines of the board, flagged or not
   * @return the view
   * @throws UnreadableText if it is no such rectangle
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public static PlayerView parse(CharSequence diagram, int mineCount) {
    Text text = new Text(diagram, GridPicture.MAX_LENGTH);
    Diagram cells = GridPicture.measure(text, 0, text.length());
    Grid grid = Grid.rectangle(cells.rows(), cells.cols());
    short[] faces = new short[grid.shape().area()];
    cells.forEachCell((index, offset) -> faces[index] = faceAt(text, offset));
    grid.shape().checkMineCount(mineCount);
    int covered = 0;
    for (short face : faces) {
      covered += face < 0 ? 1 : 0;
    }
    if (covered == mineCount) {
      for (int index = 0; index < faces.length; index++) {
        faces[index] = Faces.shown(faces[index], faces[index] < 0, MinesweeperState.WON);
      }
      return new PlayerView(grid, mineCount, MinesweeperState.WON, faces, false);
    }
    MinesweeperState state =
        covered == faces.length ? MinesweeperState.NOT_STARTED : MinesweeperState.IN_PROGRESS;
    return new PlayerView(grid, mineCount, state, faces, false);
  }

  private static short faceAt(Text text, int offset) {
    char symbol = Text.lower(text.charAt(offset));
    if (symbol >= '0' && symbol <= '8') {
      return (short) (symbol - '0');
    }
    return switch (symbol) {
      case '.' -> Faces.HIDDEN;
      case 'f' -> Faces.FLAGGED;
      case 'o' ->
          throw text.error(
              offset, text.quote(offset) + " is a letter; did you mean the digit zero?");
      default ->
          throw text.error(
              offset,
              text.quote(offset) + " is not '.' for hidden, 'F' for a flag or a digit from 0 to 8");
    };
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
   * Tells the house rule, on which the best start depends. It is no part of what is seen, so {@link
   * #equals} ignores it.
   *
   * @return whether the game has a {@link RandomPlacer} that gives an {@link FirstClick#OPENING}
   */
  public boolean promisesOpening() {
    return opening;
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return what the player sees there
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return Faces.tile(faces[grid.shape().indexOf(cell)]);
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
   * first line, with {@code #} for a hole and {@code +} for a number above 9.
   */
  @Override
  public String toString() {
    return GridPicture.captioned(grid.shape(), index -> Faces.symbol(faces[index]));
  }
}
