package io.github.gridgames.minesweeper;

/** How far a game has come. */
public enum MinesweeperState {
  /** No cell is revealed yet. There may be flags. */
  NOT_STARTED,
  /** Some safe cells are open, and some are not. */
  IN_PROGRESS,
  /** Every safe cell is open. */
  WON,
  /** A mine was hit. */
  LOST;

  boolean isOver() {
    return this == WON || this == LOST;
  }
}
