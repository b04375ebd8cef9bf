package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.BitSet;

/** Reads what a player sees, as this library and others draw it. */
public final class ViewDiagram {
  /** The line above a game that goes on, where the tiles alone would say that it is lost. */
  public static final String IN_PROGRESS = "in progress";

  private static final String HIDDEN_SIGNS = ".?h#-";

  private final Text text;
  private final Caption caption;
  private final boolean inProgress;

  /** Without a mine that was hit, the signs of a loss are taken for mistakes. */
  private final boolean hasExplosion;

  private final short[] faces;
  private final Grid grid;
  private int firstHidden = -1;

  public ViewDiagram(CharSequence source) {
    text = new Text(source, Caption.MAX_LENGTH);
    Words words = new Words(text);
    inProgress = words.accept("in");
    if (inProgress) {
      words.expect("progress");
    }
    caption = new Caption(words);
    hasExplosion = source.toString().contains("!");
    Diagram diagram =
        new Diagram(
            text,
            words.start(),
            text.length(),
            Topology.MAX_CELLS,
            Topology.MAX_CELLS,
            this::faceAt);
    diagram.requireEvenSpacing("draw an open cell with no mine around it as '0', not as a blank");
    faces = new short[diagram.rows() * diagram.cols()];
    BitSet holes = new BitSet();
    diagram.forEachCell(
        (index, offset) -> {
          faces[index] = faceAt(offset);
          if (isHole(offset)) {
            holes.set(index);
          }
        });
    grid = caption.gridOf(diagram, holes);
  }

  public boolean saysInProgress() {
    return inProgress;
  }

  public Grid grid() {
    return grid;
  }

  /** One for each index; that of a hole is hidden. */
  public short[] faces() {
    return faces;
  }

  private boolean isHole(int offset) {
    return caption.hasHoles() && text.charAt(offset) == Caption.HOLE;
  }

  private short faceAt(int offset) {
    char symbol = Text.lower(text.charAt(offset));
    if (symbol >= '0' && symbol <= '8') {
      return (short) (symbol - '0');
    }
    if (HIDDEN_SIGNS.indexOf(symbol) >= 0) {
      checkOneSignForHidden(offset);
      return Faces.HIDDEN;
    }
    return switch (symbol) {
      case 'f' -> Faces.FLAGGED;
      case '!' -> Faces.EXPLODED;
      case '*', 'x' -> {
        if (!hasExplosion) {
          throw refusal(offset, "shows only after a loss, but no '!' marks a mine that was hit");
        }
        if (inProgress) {
          throw refusal(offset, "shows only after a loss, but the game is said to be in progress");
        }
        yield symbol == '*' ? Faces.MINE : Faces.WRONG_FLAG;
      }
      case 'o' -> throw refusal(offset, "is a letter; did you mean the digit zero?");
      default ->
          throw refusal(offset, "is not '.' for hidden, 'F' for a flag or a digit from 0 to 8");
    };
  }

  /** In a diagram with two such signs, one is likely to mean 0, a mine or a hole. */
  private void checkOneSignForHidden(int offset) {
    if (isHole(offset)) {
      return;
    }
    firstHidden = firstHidden < 0 ? offset : firstHidden;
    if (Text.lower(text.charAt(offset)) != Text.lower(text.charAt(firstHidden))) {
      throw refusal(
          offset,
          "and "
              + text.quote(firstHidden)
              + " may each mean hidden, which is ambiguous; use one"
              + " sign for hidden, and '0' for an open cell with no mine around it");
    }
  }

  private UnreadableText refusal(int offset, String cause) {
    return text.error(offset, text.quote(offset) + " " + cause);
  }
}
