package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import java.util.BitSet;

/** The mines, the start and perhaps the holes that a drawing shows. */
final class LayoutDiagram {
  private final Text text;
  private final boolean allowsHoles;
  private final BitSet mines = new BitSet();
  private final BitSet holes = new BitSet();
  private int start = Layout.NO_START;

  LayoutDiagram(Text text, Diagram diagram, boolean allowsHoles) {
    this.text = text;
    this.allowsHoles = allowsHoles;
    diagram.forEachCell(this::read);
  }

  static Layout parse(CharSequence source) {
    Text text = new Text(source, GridPicture.MAX_LENGTH);
    Diagram diagram = GridPicture.measure(text, 0, text.length());
    return new LayoutDiagram(text, diagram, false)
        .on(Grid.rectangle(diagram.rows(), diagram.cols()));
  }

  static char symbol(Layout layout, int index) {
    if (layout.isMine(index)) {
      return '*';
    }
    return index == layout.startIndex() ? 'S' : '.';
  }

  BitSet holes() {
    return holes;
  }

  Layout on(Grid grid) {
    return new Layout(grid, mines, start);
  }

  private void read(int index, int offset) {
    char symbol = Text.lower(text.charAt(offset));
    if (symbol == '*') {
      mines.set(index);
    } else if (symbol == GridPicture.HOLE && allowsHoles) {
      holes.set(index);
    } else if (symbol == 's' && start == Layout.NO_START) {
      start = index;
    } else if (symbol == 's') {
      throw text.error(offset, "a second 'S', but a layout has one start at most");
    } else if (symbol != '.') {
      throw text.error(
          offset, text.quote(offset) + " is not '*' for a mine, '.' for safe or 'S' for the start");
    }
  }
}
