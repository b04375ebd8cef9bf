package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.internal.Topology;

/** The {@code .mine} files of David Hill's programs: a header, then one character a cell. */
public final class MinePosition {
  private MinePosition() {}

  public static PlayerView read(CharSequence source) {
    Text text = new Text(source, Diagram.MAX_LENGTH);
    Words words = new Words(text);
    int first = words.find('x', words.start());
    int second = words.find('x', Math.min(first + 1, words.end()));
    if (second == words.end()) {
      throw words.unexpected("a first line of width, height and mines, such as 30x16x99");
    }
    int cols = words.number(words.start(), first, "the width", 1, Topology.MAX_CELLS);
    int rows = words.number(first + 1, second, "the height", 1, Topology.MAX_CELLS);
    Grid grid = rectangle(cols, rows, text, words.start());
    int mineCount = words.number(second + 1, words.end(), "the mine count", 0, rows * cols - 1);
    StringBuilder diagram = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      words.advance();
      checkRow(text, words, row, grid);
      diagram.append(text.substring(words.start(), words.end())).append('/');
    }
    // "m" and "?" mark a mine that the player cannot see, so a view shows them as hidden.
    return PlayerView.parse(
        diagram.toString().replace('m', 'H').replace('?', 'H').replace('M', 'F'), mineCount);
  }

  /** The grid whose size stands at the offset as other programs give it, with the width first. */
  static Grid rectangle(int cols, int rows, Text text, int offset) {
    if ((long) rows * cols > Topology.MAX_CELLS) {
      throw text.error(
          offset,
          String.format(
              "the size %sx%s is past the limit of %s cells", cols, rows, Topology.MAX_CELLS));
    }
    return Grid.rectangle(rows, cols);
  }

  /** The view must be on a plain rectangle. */
  public static String write(PlayerView view) {
    Grid grid = view.grid();
    for (Cell cell : grid.cells()) {
      if (view.tile(cell).kind() == Tile.Kind.EXPLODED && view.state() != MinesweeperState.LOST) {
        throw new IllegalArgumentException(
            "A .mine file has no sign for the mine that was survived at " + cell);
      }
    }
    String cells =
        view.toString().replace('.', 'H').replace('*', 'm').replace('!', 'm').replace('x', 'h');
    return grid.cols() + "x" + grid.rows() + "x" + view.mineCount() + "\n" + cells + "\n";
  }

  private static void checkRow(Text text, Words words, int row, Grid grid) {
    if (words.isAtEnd()) {
      throw words.unexpected("row " + (row + 1) + " of " + grid.rows());
    }
    for (int offset = words.start(); offset < words.end(); offset++) {
      if ("012345678Hhm?FM".indexOf(text.charAt(offset)) < 0) {
        String legend =
            "a digit from 0 to 8, 'H', 'h', 'm' or '?' for hidden, or 'F' or 'M' for a flag";
        throw text.error(offset, text.quote(offset) + " is not " + legend);
      }
    }
    int cells = words.end() - words.start();
    if (cells != grid.cols()) {
      throw text.error(
          words.start() + Math.min(cells, grid.cols()),
          String.format(
              "row %s has %s, but the first line gives a width of %s",
              row + 1, Plural.count(cells, "cell"), grid.cols()));
    }
  }
}
