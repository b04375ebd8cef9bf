package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.BitSet;

/** The mines, the start and the holes that a drawing shows. */
public final class LayoutDiagram {
  private static final char MINE = '*';

  private final Text text;
  private final Diagram diagram;
  private final BitSet mines = new BitSet();
  private final BitSet holes = new BitSet();
  private int start = Minefield.NO_START;

  /** Reads {@code text[from..to)}. */
  public LayoutDiagram(Text text, int from, int to) {
    this.text = text;
    diagram = GridPicture.measure(text, from, to, offset -> checkSymbol(text, offset));
    diagram.forEachCell(this::read);
  }

  public static Minefield parse(CharSequence source) {
    Text text = BlankCells.drawn(new Text(source, GridPicture.MAX_LENGTH));
    Caption caption = new Caption(text, new Words(text));
    LayoutDiagram map = new LayoutDiagram(text, caption.end(), text.length());
    map.diagram.requireEvenSpacing("draw a safe cell as '.', not as a blank");
    if (!caption.isPresent() && map.mines.isEmpty() && !map.holes.isEmpty()) {
      throw text.error(
          GridPicture.find(text, 0, GridPicture.HOLE),
          "'#' is a hole, but with no '*' it may mean a mine; draw mines as '*', or name the"
              + " holes in a first line such as 'rectangle 9x9 with 2 holes'");
    }
    return map.on(caption.shapeOf(map.diagram, map.holes));
  }

  public static char symbol(Minefield layout, int index) {
    if (layout.isMine(index)) {
      return MINE;
    }
    return index == layout.start() ? 'S' : '.';
  }

  public Words.Size size() {
    return new Words.Size(diagram.rows(), diagram.cols());
  }

  public BitSet holes() {
    return holes;
  }

  public Minefield on(Shape shape) {
    return new Minefield(shape, mines, start);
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
    if (symbol == MINE) {
      mines.set(index);
    } else if (symbol == GridPicture.HOLE) {
      holes.set(index);
    } else if (symbol == 's' && start == Minefield.NO_START) {
      start = index;
    } else if (symbol == 's') {
      throw text.error(offset, "a second 'S', but a layout has one start at most");
    }
  }
}
