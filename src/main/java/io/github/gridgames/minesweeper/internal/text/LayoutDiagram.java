package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import java.util.BitSet;

/** The mines, the start and perhaps the holes that a drawing shows. */
public final class LayoutDiagram {
  private final Text text;
  private final boolean allowsHoles;
  private final BitSet mines = new BitSet();
  private final BitSet holes = new BitSet();
  private int start = Minefield.NO_START;

  public LayoutDiagram(Text text, Diagram diagram, boolean allowsHoles) {
    this.text = text;
    this.allowsHoles = allowsHoles;
    diagram.forEachCell(this::read);
  }

  public static Minefield parse(CharSequence source) {
    Text text = new Text(source, GridPicture.MAX_LENGTH);
    Diagram diagram = GridPicture.measure(text, 0, text.length());
    return new LayoutDiagram(text, diagram, false)
        .on(Shape.of(Tiling.RECTANGLE, diagram.rows(), diagram.cols()));
  }

  public static char symbol(Minefield layout, int index) {
    if (layout.isMine(index)) {
      return '*';
    }
    return index == layout.start() ? 'S' : '.';
  }

  public BitSet holes() {
    return holes;
  }

  public Minefield on(Shape shape) {
    return new Minefield(shape, mines, start);
  }

  private void read(int index, int offset) {
    char symbol = Text.lower(text.charAt(offset));
    if (symbol == '*') {
      mines.set(index);
    } else if (symbol == GridPicture.HOLE && allowsHoles) {
      holes.set(index);
    } else if (symbol == 's' && start == Minefield.NO_START) {
      start = index;
    } else if (symbol == 's') {
      throw text.error(offset, "a second 'S', but a layout has one start at most");
    } else if (symbol != '.') {
      throw text.error(
          offset, text.quote(offset) + " is not '*' for a mine, '.' for safe or 'S' for the start");
    }
  }
}
