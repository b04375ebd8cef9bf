package io.github.gridgames.console;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.MineOdds;

/** Draws what a Minesweeper player sees. */
final class MinePictures {
  private MinePictures() {}

  static String of(PlayerView view) {
    return Picture.of(view.grid().rows(), view.grid().cols(), 1, cell -> symbol(view, cell));
  }

  /** Covered cells show their chance of a mine. */
  static String of(PlayerView view, MineOdds odds) {
    return Picture.of(
        view.grid().rows(),
        view.grid().cols(),
        4,
        cell -> isCovered(view, cell) ? chance(odds.probability(cell)) : symbol(view, cell));
  }

  private static boolean isCovered(PlayerView view, Cell cell) {
    return view.grid().contains(cell) && view.tile(cell).kind() != Tile.Kind.OPEN;
  }

  private static String chance(double probability) {
    if (probability == 0 || probability == 1) {
      return probability == 0 ? "safe" : "mine";
    }
    return Math.max(1, Math.min(99, Math.round(100 * probability))) + "%";
  }

  private static String symbol(PlayerView view, Cell cell) {
    if (!view.grid().contains(cell)) {
      return " ";
    }
    Tile tile = view.tile(cell);
    return switch (tile.kind()) {
      case HIDDEN -> "#";
      case FLAGGED -> "F";
      case OPEN -> tile.adjacentMines() == 0 ? "." : Integer.toString(tile.adjacentMines());
      case MINE -> "*";
      case EXPLODED -> "!";
      case WRONG_FLAG -> "x";
    };
  }
}
