package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.function.IntUnaryOperator;

/** What the drawings of layouts and of views have in common. */
public final class GridPicture {
  static final char HOLE = '#';
  public static final int MAX_LENGTH = 1 << 25;

  private GridPicture() {}

  public static String draw(Shape shape, IntUnaryOperator symbols) {
    StringBuilder out = new StringBuilder(shape.area() + shape.rows());
    for (int index = 0; index < shape.area(); index++) {
      if (index > 0 && index % shape.cols() == 0) {
        out.append('\n');
      }
      out.append(shape.isHole(index) ? HOLE : (char) symbols.applyAsInt(index));
    }
    return out.toString();
  }

  /** The caption keeps a torus, say, from being read back as a rectangle. */
  public static String captioned(Shape shape, IntUnaryOperator symbols) {
    return (shape.isRectangle() ? "" : shape + "\n") + draw(shape, symbols);
  }

  public static Diagram measure(Text text, int from, int to) {
    return new Diagram(text, from, to, Shape.MAX_CELLS, Shape.MAX_CELLS);
  }
}
