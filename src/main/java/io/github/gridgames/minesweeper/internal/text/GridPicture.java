package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** What the drawings of layouts and of views have in common. */
public final class GridPicture {
  static final char HOLE = '#';
  static final int MAX_LENGTH = 1 << 25;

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

  /** Measures the diagram. The check is first given the offset of each cell, and may refuse it. */
  static Diagram measure(Text text, int from, int to, IntConsumer check) {
    return new Diagram(text, from, to, Shape.MAX_CELLS, Shape.MAX_CELLS, check);
  }

  /** The offset of a character from {@code from} on, or -1. */
  static int find(Text text, int from, char symbol) {
    for (int offset = from; offset < text.length(); offset++) {
      if (text.charAt(offset) == symbol) {
        return offset;
      }
    }
    return -1;
  }
}
