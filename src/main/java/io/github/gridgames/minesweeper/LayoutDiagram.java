package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.BlankCells;
import io.github.gridgames.minesweeper.internal.text.Caption;
import java.util.BitSet;

/** The mines, the start and the holes that a drawing shows. */
final class LayoutDiagram {
  private final Text text;
  private final Diagram diagram;
  private final BitSet mines = new BitSet();
  private final BitSet holes = new BitSet();
  private int start = Layout.NO_START;

  /** Reads {@code text[from..to)}. */
  LayoutDiagram(Text text, int from, int to) {
    this.text = text;
    diagram =
        new Diagram(
            text,
            from,
            to,
            Topology.MAX_CELLS,
            Topology.MAX_CELLS,
            offset -> checkSymbol(text, offset));
    diagram.forEachCell(this::read);
  }

  static Layout parse(CharSequence source) {
    Text text = BlankCells.drawn(new Text(source, Caption.MAX_LENGTH));
    Words words = new Words(text);
    Caption caption = new Caption(words);
    LayoutDiagram map = new LayoutDiagram(text, words.start(), text.length());
    map.diagram.requireEvenSpacing("draw a safe cell as '.', not as a blank");
    if (!caption.isPresent() && map.mines.isEmpty() && !map.holes.isEmpty()) {
      throw text.error(
          source.toString().indexOf(Caption.HOLE),
          "'#' is a hole, but with no '*' it may mean a mine; draw mines as '*', or name the"
              + " holes in a first line such as 'rectangle 9x9 with 2 holes'");
    }
    return map.on(caption.gridOf(map.diagram, map.holes));
  }

  Words.Size size() {
    return new Words.Size(diagram.rows(), diagram.cols());
  }

  BitSet holes() {
    return holes;
  }

  Layout on(Grid grid) {
    return new Layout(grid, mines, start);
  }

  private static void checkSymbol(Text text, int offset) {
    if ("*.s#".indexOf(Text.lower(text.charAt(offset))) < 0) {
      throw text.error(
          offset,
          text.quote(offset)
              + " is not '*' for a mine, '.' for safe, 'S' for the start or '#' for a hole");
    }
  }

  private void read(int index, int offset) {
    char symbol = Text.lower(text.charAt(offset));
    if (symbol == '*') {
      mines.set(index);
    } else if (symbol == Caption.HOLE) {
      holes.set(index);
    } else if (symbol == 's' && start == Layout.NO_START) {
      start = index;
    } else if (symbol == 's') {
      throw text.error(offset, "a second 'S', but a layout has one start at most");
    }
  }
}
