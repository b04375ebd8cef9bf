package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import java.util.stream.IntStream;

/** A Minesweeper board rolled up, so that its left and right edges touch. */
final class Cylinder {
  private Cylinder() {}

  static Grid of(int rows, int cols) {
    // The grid drops the cell itself, and rows that are off the top or the bottom.
    return Grid.of(
        rows,
        cols,
        cell ->
            IntStream.range(0, 9)
                .mapToObj(
                    i ->
                        new Cell(
                            cell.row() + i / 3 - 1, Math.floorMod(cell.col() + i % 3 - 1, cols)))
                .toList());
  }
}
