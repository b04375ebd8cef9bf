package io.github.gridgames.minesweeper;

/** How far a game has come. */
public enum MinesweeperState {
  /** No cell is revealed yet. There may be flags. */
  NOT_STARTED,
  /** Some cells are uncovered, and some safe ones are not. */
  IN_PROGRESS,
  /** Every safe cell is open. */
  WON,
  /** A mine took the last life. */
  LOST;

  boolean isOver() {
    return this == WON || this == LOST;
  }
}
