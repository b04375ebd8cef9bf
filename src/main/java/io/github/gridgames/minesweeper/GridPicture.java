package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import java.util.function.IntUnaryOperator;

/** What the drawings of layouts and of views have in common. */
final class GridPicture {
  static final char HOLE = '#';
  static final int MAX_LENGTH = 1 << 25;

  private GridPicture() {}

  static String draw(Grid grid, IntUnaryOperator symbols) {
    StringBuilder out = new StringBuilder(grid.area() + grid.rows());
    for (int index = 0; index < grid.area(); index++) {
      if (index > 0 && index % grid.cols() == 0) {
        out.append('\n');
      }
      out.append(grid.isHole(index) ? HOLE : (char) symbols.applyAsInt(index));
    }
    return out.toString();
  }

  /** The caption keeps a torus, say, from being read back as a rectangle. */
  static String captioned(Grid grid, IntUnaryOperator symbols) {
    return (grid.isRectangle() ? "" : grid + "\n") + draw(grid, symbols);
  }

  static Diagram measure(Text text, int from, int to) {
    return new Diagram(text, from, to, Grid.MAX_CELLS, Grid.MAX_CELLS);
  }
}
