package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import java.util.Set;

/** Decides where the mines go, once the first click is known. */
@FunctionalInterface
public interface MinePlacer {
  /**
   * Lays the mines. A game refuses a wrong answer with {@link IllegalStateException}.
   *
   * @param grid the board's shape
   * @param mineCount how many mines, fewer than the grid has cells
   * @param firstClick a cell of the grid, which must stay safe
   * @return exactly that many cells of the grid, without the first click
   */
  Set<Cell> place(Grid grid, int mineCount, Cell firstClick);

  /**
   * Tells players, through {@link PlayerView#promisesOpening()}, where it is best to start. A game
   * asks once, when it is made.
   *
   * @return whether the first click's neighbors stay safe too, as far as that leaves room for the
   *     mines; false unless overridden
   */
  default boolean promisesOpening() {
    return false;
  }
}
