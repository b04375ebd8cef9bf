package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.BlankCells;
import io.github.gridgames.minesweeper.internal.text.Diagram;
import java.util.BitSet;

/** Reads drawn layouts and views, as this library and others draw them. */
final class Diagrams {
  /** The line above a game that goes on, where the tiles alone would say that it is lost. */
  static final String IN_PROGRESS = "in progress";

  private static final String HIDDEN_SIGNS = ".?h-";

  /** The line above the diagram of any grid but a plain rectangle: {@code hex 9x9 with 3 holes}. */
  private record Caption(GridHeading heading, int holeCount, Words words, int start) {
    static Caption read(Words words) {
      if (words.is(Links.LABEL)) {
        throw words.error(
            "a diagram does not say which cells of a custom grid touch; use a share code, a saved"
                + " game or PlayerView.of");
      }
      int start = words.start();
      GridHeading heading = new GridHeading(words);
      boolean hasHoles = heading.isPresent() && words.accept("with");
      int holeCount = hasHoles ? words.nextNumber("the holes", 1, Topology.MAX_CELLS) : 0;
      if (hasHoles && !words.accept("hole")) {
        words.expect("holes");
      }
      return new Caption(heading, holeCount, words, start);
    }

    Grid gridOf(Diagram diagram, BitSet holes) {
      if (heading.isPresent() && holes.cardinality() != holeCount) {
        String named = Plural.count(holeCount, "hole");
        throw words.errorAt(
            start, "the grid has " + named + ", but the diagram has " + holes.cardinality());
      }
      return heading.gridOf(diagram, holes);
    }
  }

  private Diagrams() {}

  static Layout readLayout(CharSequence source) {
    Text text = new Text(source, Diagram.MAX_LENGTH);
    Words words = new Words(text);
    Caption caption = Caption.read(words);
    Diagram map =
        BlankCells.mayBeIn(text)
            ? BlankCells.read(text, drawn -> mapIn(drawn, 0, drawn.length()))
            : mapIn(text, words.start(), text.length());
    if (!caption.heading().isPresent() && map.firstOf("*").isEmpty()) {
      map.forbid(
          "#",
          "is a hole, but with no '*' it may mean a mine; draw mines as '*', or name the"
              + " holes in a first line such as 'rectangle 9x9 with 2 holes'");
    }
    return layoutOf(map, caption.gridOf(map, map.cellsWith(Diagram.HOLE)));
  }

  /** A layout's diagram in {@code text[from..to)}. */
  static Diagram mapIn(Text text, int from, int to) {
    String legend = "is not '*' for a mine, '.' for safe, 'S' for the start or '#' for a hole";
    return new Diagram(text, from, to, ".*s#", sign -> legend);
  }

  static Layout layoutOf(Diagram map, Grid grid) {
    int start = map.firstOf("s").orElse(Layout.NO_START);
    int second = map.signs().indexOf('s', start + 1);
    if (second >= 0) {
      throw map.refusal(second, "is a second start, but a layout has one at most");
    }
    return new Layout(grid, map.cellsWith('*'), start);
  }

  static PlayerView readView(CharSequence source, int mineCount) {
    Text text = new Text(source, Diagram.MAX_LENGTH);
    Words words = new Words(text);
    boolean inProgress = words.accept("in");
    if (inProgress) {
      words.expect("progress");
    }
    Caption caption = Caption.read(words);
    // Without a mine that was hit, the signs of a loss are taken for mistakes.
    boolean mayBeLost = !inProgress && source.toString().contains("!");
    String allowed = HIDDEN_SIGNS + "012345678f#!" + (mayBeLost ? "*x" : "");
    Diagram diagram = new Diagram(text, words.start(), text.length(), allowed, Diagrams::whyNoTile);
    boolean hasHoles = caption.holeCount() > 0;
    checkOneSignForHidden(diagram, hasHoles ? HIDDEN_SIGNS : HIDDEN_SIGNS + Diagram.HOLE);
    Grid grid = caption.gridOf(diagram, hasHoles ? diagram.cellsWith(Diagram.HOLE) : new BitSet());
    return PlayerView.of(grid, Faces.ofSymbols(diagram.signs()), mineCount, inProgress);
  }

  private static String whyNoTile(char sign) {
    return switch (sign) {
      case 'o' -> "is a letter; did you mean the digit zero?";
      case '*', 'x' ->
          "shows only after a loss, but the game is said to be in progress, or no '!' marks a mine that was hit";
      default -> "is not '.' for hidden, 'F' for a flag or a digit from 0 to 8";
    };
  }

  /** In a diagram with two such signs, one is likely to mean 0, a mine or a hole. */
  private static void checkOneSignForHidden(Diagram diagram, String signs) {
    int first = diagram.firstOf(signs).orElse(0);
    String sign = diagram.signs().substring(first, first + 1);
    diagram.forbid(
        signs.replace(sign, ""),
        "and '"
            + sign
            + "' may each mean hidden, which is ambiguous; use one sign for hidden, and '0' for an open cell with no mine around it");
  }
}
