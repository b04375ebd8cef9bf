package io.github.gridgames.minesweeper.internal.shape;

/** Which cells touch, by row-major index, before any holes are cut. Immutable. */
public sealed interface Topology permits Tiling, Links {
  /** The most neighbors that a cell has. */
  int maxNeighbors();

  /** Writes a cell's neighbors to {@code out} in ascending order, and returns how many. */
  int neighbors(int index, int rows, int cols, int[] out);

  /** One word for the shape. Saved games hold it, so it may never change. */
  String label();
}
