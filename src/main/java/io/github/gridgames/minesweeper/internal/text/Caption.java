package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.shape.Links;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The line above the diagram of any grid but a plain rectangle, such as {@code hex 9x9 with 3
 * holes}. A diagram without one is of a rectangle.
 */
final class Caption {
  private final Text text;
  private final int start;
  private final int end;
  private final Tiling tiling;
  private final Words.@Nullable Size size;
  private final int holeCount;

  /** Reads from the current word on. */
  Caption(Text text, Words words) {
    this.text = text;
    start = words.start();
    if (words.is(Links.LABEL)) {
      throw words.error(
          "a diagram does not say which cells of a custom grid touch; use a share code, a saved"
              + " game or PlayerView.of");
    }
    Optional<Tiling> named = GridText.tilingAt(words);
    tiling = named.orElse(Tiling.RECTANGLE);
    if (named.isEmpty()) {
      size = null;
      holeCount = 0;
      end = start;
      return;
    }
    words.advance();
    size = words.nextSize(Shape.MAX_CELLS, Shape.MAX_CELLS);
    holeCount = words.accept("with") ? readHoles(words) : 0;
    end = words.start();
  }

  private static int readHoles(Words words) {
    int count = words.nextNumber("the holes", 1, Shape.MAX_CELLS);
    if (!words.accept("hole")) {
      words.expect("holes");
    }
    return count;
  }

  boolean isPresent() {
    return size != null;
  }

  boolean hasHoles() {
    return holeCount > 0;
  }

  /** Where the diagram begins. */
  int end() {
    return end;
  }

  /** The grid that was drawn, which must be the one that is named. */
  Shape shapeOf(Diagram diagram, BitSet holes) {
    Words.Size drawn = new Words.Size(diagram.rows(), diagram.cols());
    if (isPresent() && (!drawn.equals(size) || holes.cardinality() != holeCount)) {
      throw text.error(
          start,
          String.format(
              "the first line says %s with %s, but the diagram is %s with %s",
              size, Plural.count(holeCount, "hole"), drawn, holes.cardinality()));
    }
    if (holes.cardinality() == drawn.rows() * drawn.cols()) {
      throw text.error(diagram.start(), "a grid needs a cell, but all are holes");
    }
    return new Shape(drawn.rows(), drawn.cols(), tiling, holes);
  }
}
