package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Optional;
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

  /**
   * Lets a placer move its mines during the game. A game asks once, when it is made. With a mover,
   * each later reveal takes time in proportion to the grid.
   *
   * @return who decides; empty unless overridden, and then the mines stay where they were laid
   */
  default Optional<Mover> mover() {
    return Optional.empty();
  }

  /** Decides where the mines are, before each reveal or chord after the first. */
  @FunctionalInterface
  interface Mover {
    /**
     * Moves the mines, or leaves them. A game refuses an answer that does not fit the view with
     * {@link IllegalStateException}. Redo and saved games repeat a click without asking again.
     *
     * @param view what the player sees before the click
     * @param mines where the mines are now, exploded ones too
     * @param cells the hidden cells that the click reveals: one, or all those of a chord
     * @return as many mines, which keep every number and every exploded mine of the view true
     */
    Set<Cell> move(PlayerView view, Set<Cell> mines, List<Cell> cells);
  }
}
