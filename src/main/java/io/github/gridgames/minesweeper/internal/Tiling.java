package io.github.gridgames.minesweeper.internal;

import java.util.Arrays;
import java.util.Locale;

/** The regular shapes, whose neighbors are computed and so take no memory. */
public enum Tiling implements Topology {
  RECTANGLE,
  TORUS,
  HEX;

  @Override
  public int maxNeighbors() {
    return 8;
  }

  @Override
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public int neighbors(int index, int rows, int cols, int[] out) {
    int row = index / cols;
    int col = index % cols;
    if (this == TORUS) {
      return wrapping(row, col, rows, cols, out);
    }
    int count = 0;
    for (int r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++) {
      // A hexagon touches two cells of the next row: further right if its own row is shifted.
      boolean twoOfThree = this == HEX && r != row;
      int left = twoOfThree && row % 2 == 1 ? col : col - 1;
      int right = twoOfThree && row % 2 == 0 ? col : col + 1;
      for (int c = Math.max(0, left); c <= Math.min(cols - 1, right); c++) {
        if (r != row || c != col) {
          out[count++] = r * cols + c;
        }
      }
    }
    return count;
  }

  private static int wrapping(int row, int col, int rows, int cols, int[] out) {
    int count = 0;
    // On a side shorter than three, both directions lead to the same cell: visit it once.
    for (int down = rows > 2 ? -1 : 0; down < Math.min(rows, 2); down++) {
      for (int right = cols > 2 ? -1 : 0; right < Math.min(cols, 2); right++) {
        if (down != 0 || right != 0) {
          out[count++] = Math.floorMod(row + down, rows) * cols + Math.floorMod(col + right, cols);
        }
      }
    }
    Arrays.sort(out, 0, count);
    return count;
  }
}
