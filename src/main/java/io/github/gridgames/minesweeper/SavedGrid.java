package io.github.gridgames.minesweeper;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Tiling;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.Caption;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines of a saved game that give the grid, but for its holes, which the map shows. */
final class SavedGrid {
  private final Words words;
  private final Words.Size size;
  private final int linksOffset;
  private final Topology topology;

  /** Reads the lines. */
  SavedGrid(Words words) {
    this.words = words;
    words.expect("grid");
    Optional<Tiling> tiling = Caption.acceptTiling(words);
    if (tiling.isEmpty() && !words.accept(Links.LABEL)) {
      throw words.unexpected("'rectangle', 'torus', 'hex' or 'custom'");
    }
    size = words.nextSize(Topology.MAX_CELLS, Topology.MAX_CELLS);
    linksOffset = words.start();
    topology = tiling.isPresent() ? tiling.get() : readLinks();
  }

  static void write(Grid grid, StringBuilder out) {
    out.append("grid ").append(grid.topology().label());
    out.append(' ').append(new Words.Size(grid.rows(), grid.cols())).append('\n');
    if (grid.topology() instanceof Links custom) {
      WrappedWords runs = new WrappedWords(out, "links");
      custom.forEachRun(
          (offsets, cells) -> {
            Stream<String> numbers = Arrays.stream(offsets).mapToObj(Integer::toString);
            runs.add(cells + ":" + numbers.collect(joining(",")));
          });
      runs.finish();
    }
  }

  Words.Size size() {
    return size;
  }

  Grid withHoles(BitSet holes) {
    try {
      Topology checked = topology instanceof Links links ? links.requireSymmetric() : topology;
      return new Grid(size.rows(), size.cols(), checked, holes);
    } catch (IllegalArgumentException impossible) {
      throw words.errorAt(linksOffset, "this grid cannot be. " + impossible.getMessage());
    }
  }

  private Links readLinks() {
    Links links = new Links(size.rows(), size.cols());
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
