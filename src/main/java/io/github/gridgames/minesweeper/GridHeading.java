package io.github.gridgames.minesweeper;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Tiling;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.Diagram;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words that name a grid above its diagram, such as {@code hex 9x9}, and for a custom grid in a
 * saved game its links. The holes are in the diagram.
 */
final class GridHeading {
  private final Words words;
  private final int start;
  private Topology topology = Tiling.RECTANGLE;
  private Words.@Nullable Size size;

  /** Reads the heading, if the current word begins one. Without one, the grid is a rectangle. */
  GridHeading(Words words) {
    this.words = words;
    start = words.start();
    Optional<Tiling> tiling =
        Arrays.stream(Tiling.values()).filter(one -> words.accept(one.label())).findFirst();
    if (tiling.isPresent() || words.accept(Links.LABEL)) {
      size = words.nextSize(Topology.MAX_CELLS, Topology.MAX_CELLS);
      topology = tiling.isPresent() ? tiling.get() : readLinks(size);
    }
  }

  static void write(Grid grid, StringBuilder out) {
    out.append(grid.topology().label());
    out.append(' ').append(new Words.Size(grid.rows(), grid.cols())).append('\n');
    if (grid.topology() instanceof Links custom) {
      out.append("links");
      custom.forEachRun(
          (offsets, cells) -> {
            Stream<String> numbers = Arrays.stream(offsets).mapToObj(Integer::toString);
            Words.append(out, cells + ":" + numbers.collect(joining(",")));
          });
      out.append('\n');
    }
  }

  boolean isPresent() {
    return size != null;
  }

  /** The grid that was drawn, which must be the one that is named. */
  Grid gridOf(Diagram diagram, BitSet holes) {
    Words.Size drawn = diagram.size();
    if (isPresent() && !drawn.equals(size)) {
      throw words.errorAt(start, "the grid is " + size + ", but the diagram is " + drawn);
    }
    if (holes.cardinality() == drawn.rows() * drawn.cols()) {
      throw diagram.refusal(0, "is a hole; a grid needs a cell, but all are holes");
    }
    return new Grid(drawn.rows(), drawn.cols(), topology, holes);
  }

  private Links readLinks(Words.Size whole) {
    Links links = new Links(whole.rows(), whole.cols());
    for (words.expect("links"); !links.isComplete(); words.advance()) {
      readRun(links);
    }
    return links;
  }

  private void readRun(Links links) {
    int colon = words.find(':', words.start());
    if (colon == words.end()) {
      throw words.unexpected("links for every cell, such as 3:-1,1");
    }
    int cells = words.number(words.start(), colon, "a run's cells", 1, Topology.MAX_CELLS);
    IntList offsets = new IntList();
    int separator = colon + 1 == words.end() ? words.end() : colon;
    while (separator < words.end() && offsets.size() <= Links.MAX_NEIGHBORS) {
      int next = words.find(',', separator + 1);
      offsets.add(
          words.number(separator + 1, next, "an offset", -Topology.MAX_CELLS, Topology.MAX_CELLS));
      separator = next;
    }
    try {
      links.addRun(cells, offsets.toArray());
    } catch (IllegalArgumentException impossible) {
      throw words.error("this grid cannot be. " + impossible.getMessage());
    }
  }
}
