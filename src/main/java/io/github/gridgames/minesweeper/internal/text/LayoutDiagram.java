package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.BitSet;
import java.util.Set;

/** The mines, the start and the holes that a drawing shows. */
public final class LayoutDiagram {
  private final Text text;
  private final Diagram diagram;
  private final BitSet mines = new BitSet();
  private final BitSet holes = new BitSet();
  private int start = -1;

  /** Reads {@code text[from..to)}. */
  public LayoutDiagram(Text text, int from, int to) {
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

  public static Layout parse(CharSequence source) {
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

  public Words.Size size() {
    return new Words.Size(diagram.rows(), diagram.cols());
  }

  public BitSet holes() {
    return holes;
  }

  public Layout on(Grid grid) {
    Set<Cell> cells = CellSet.of(mines, grid.cols());
    return start < 0
        ? new Layout(grid, cells)
        : new Layout(grid, cells, new Cell(start / grid.cols(), start % grid.cols()));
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
    } else if (symbol == 's' && start < 0) {
      start = index;
    } else if (symbol == 's') {
      throw text.error(offset, "a second 'S', but a layout has one start at most");
    }
  }
}
