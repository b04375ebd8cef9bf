package io.github.gridgames.minesweeper;

/** What a {@link RandomPlacer} keeps free of mines. */
public enum FirstClick {
  /** The cell and its neighbors, or as many of them as leave room for the mines. */
  OPENING,
  /** The cell alone. */
  SAFE_CELL
}
