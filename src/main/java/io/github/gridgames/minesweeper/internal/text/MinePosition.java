package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.stream.IntStream;

/** The {@code .mine} files of David Hill's programs: a header, then one character a cell. */
public final class MinePosition {
  /** "m" and "?" mark a mine that the player cannot see, so a view shows them as hidden. */
  private static final String HIDDEN_SIGNS = "Hhm?";

  private static final String FLAG_SIGNS = "FM";

  private MinePosition() {}

  public static PlayerView read(CharSequence source) {
    Text text = new Text(source, Caption.MAX_LENGTH);
    Words words = new Words(text);
    int first = words.find('x', words.start());
    int second = words.find('x', Math.min(first + 1, words.end()));
    if (second == words.end()) {
      throw words.unexpected("a first line of width, height and mines, such as 30x16x99");
    }
    int cols = words.number(words.start(), first, "the width", 1, Topology.MAX_CELLS);
    int rows = words.number(first + 1, second, "the height", 1, Topology.MAX_CELLS);
    Grid grid = rectangle(cols, rows, words);
    int mineCount = words.number(second + 1, words.end(), "the mine count", 0, rows * cols - 1);
    IntList rowStarts = new IntList();
    for (int row = 0; row < rows; row++) {
      words.advance();
      checkRow(text, words, row, grid);
      rowStarts.add(words.start());
    }
    return PlayerView.of(
        grid, mineCount, cell -> Faces.tile(faceAt(text, rowStarts.get(cell.row()) + cell.col())));
  }

  /** The grid whose size the current word gives as other programs do, with the width first. */
  static Grid rectangle(int cols, int rows, Words words) {
    if ((long) rows * cols > Topology.MAX_CELLS) {
      throw words.error(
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
    IntStream.range(words.start(), words.end()).forEach(offset -> faceAt(text, offset));
    int cells = words.end() - words.start();
    if (cells != grid.cols()) {
      throw text.error(
          words.start() + Math.min(cells, grid.cols()),
          String.format(
              "row %s has %s, but the first line gives a width of %s",
              row + 1, Plural.count(cells, "cell"), grid.cols()));
    }
  }

  private static short faceAt(Text text, int offset) {
    char symbol = text.charAt(offset);
    if (symbol >= '0' && symbol <= '8') {
      return (short) (symbol - '0');
    }
    if (HIDDEN_SIGNS.indexOf(symbol) < 0 && FLAG_SIGNS.indexOf(symbol) < 0) {
      throw text.error(
          offset,
          text.quote(offset)
              + " is not a digit from 0 to 8, 'H', 'h', 'm' or '?' for hidden, or"
              + " 'F' or 'M' for a flag");
    }
    return FLAG_SIGNS.indexOf(symbol) < 0 ? Faces.HIDDEN : Faces.FLAGGED;
  }
}
