package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Tiling;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The line above the diagram of any grid but a plain rectangle, such as {@code hex 9x9 with 3
 * holes}. A diagram without one is of a rectangle.
 */
public final class Caption {
  public static final char HOLE = '#';

  /** Of a diagram with its caption. */
  public static final int MAX_LENGTH = 1 << 25;

  private final Words words;
  private final int start;
  private final Optional<Tiling> tiling;
  private Words.@Nullable Size size;
  private int holeCount;

  /** Reads from the current word on, and stops where the diagram begins. */
  public Caption(Words words) {
    this.words = words;
    start = words.start();
    if (words.is(Links.LABEL)) {
      throw words.error(
          "a diagram does not say which cells of a custom grid touch; use a share code, a saved"
              + " game or PlayerView.of");
    }
    tiling = acceptTiling(words);
    if (tiling.isPresent()) {
      size = words.nextSize(Topology.MAX_CELLS, Topology.MAX_CELLS);
      holeCount = words.accept("with") ? readHoles(words) : 0;
    }
  }

  /** Moves past the current word if it names a tiling. */
  public static Optional<Tiling> acceptTiling(Words words) {
    return Arrays.stream(Tiling.values()).filter(one -> words.accept(one.label())).findFirst();
  }

  private static int readHoles(Words words) {
    int count = words.nextNumber("the holes", 1, Topology.MAX_CELLS);
    if (!words.accept("hole")) {
      words.expect("holes");
    }
    return count;
  }

  public boolean isPresent() {
    return size != null;
  }

  boolean hasHoles() {
    return holeCount > 0;
  }

  /** The grid that was drawn, which must be the one that is named. */
  public Grid gridOf(Diagram diagram, BitSet holes) {
    Words.Size drawn = new Words.Size(diagram.rows(), diagram.cols());
    if (isPresent() && (!drawn.equals(size) || holes.cardinality() != holeCount)) {
      throw words.errorAt(
          start,
          String.format(
              "the first line says %s with %s, but the diagram is %s with %s",
              size, Plural.count(holeCount, "hole"), drawn, holes.cardinality()));
    }
    if (holes.cardinality() == drawn.rows() * drawn.cols()) {
      throw words.errorAt(diagram.start(), "a grid needs a cell, but all are holes");
    }
    Grid whole =
        switch (tiling.orElse(Tiling.RECTANGLE)) {
          case RECTANGLE -> Grid.rectangle(drawn.rows(), drawn.cols());
          case TORUS -> Grid.torus(drawn.rows(), drawn.cols());
          case HEX -> Grid.hex(drawn.rows(), drawn.cols());
        };
    return holes.isEmpty()
        ? whole
        : whole.where(cell -> !holes.get(cell.row() * drawn.cols() + cell.col()));
  }
}
