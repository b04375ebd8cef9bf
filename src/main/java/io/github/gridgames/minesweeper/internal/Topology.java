package io.github.gridgames.minesweeper.internal;

/** Which cells touch, by row-major index, before any holes are cut. Immutable. */
public sealed interface Topology permits Tiling, Links {
  /** The most rows times columns. */
  int MAX_CELLS = 1 << 22;

  static void checkMineCount(int cellCount, int mineCount) {
    if (mineCount < 0 || mineCount >= cellCount) {
      throw new IllegalArgumentException(
          String.format(
              "A grid of %s cells takes 0 to %s mines, not %s",
              cellCount, cellCount - 1, mineCount));
    }
  }

  /** The most neighbors that a cell has. */
  int maxNeighbors();

  /** Writes a cell's neighbors to {@code out} in ascending order, and returns how many. */
  int neighbors(int index, int rows, int cols, int[] out);

  /** One word for the shape. Saved games hold it, so it may never change. */
  String label();
}
