package io.github.gridgames.minesweeper;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** The lines of a saved game that give the grid, but for its holes, which the map shows. */
final class GridText {
  private final Optional<Tiling> tiling;
  private final Words.Size size;
  private final Links.Builder links;
  private final int linksOffset;

  /** Reads the lines. Memory for the cells is taken later, once the map has shown them. */
  GridText(Words words) {
    words.expect("grid");
    tiling = Arrays.stream(Tiling.values()).filter(shape -> words.is(shape.label())).findFirst();
    if (tiling.isEmpty() && !words.is(Links.LABEL)) {
      throw words.unexpected("'rectangle', 'torus', 'hex' or 'custom'");
    }
    words.advance();
    size = words.nextSize(Grid.MAX_CELLS, Grid.MAX_CELLS);
    links = new Links.Builder(size.rows(), size.cols());
    linksOffset = words.start();
    if (tiling.isEmpty()) {
      words.expect("links");
      for (; !links.isComplete(); words.advance()) {
        readRun(words);
      }
    }
  }

  static void write(Grid grid, StringBuilder out) {
    out.append("grid ").append(grid.topology().label());
    out.append(' ').append(new Words.Size(grid.rows(), grid.cols())).append('\n');
    if (grid.topology() instanceof Links custom) {
      WrappedWords runs = new WrappedWords(out, "links");
      custom.forEachRun(
          (offsets, cells) ->
              runs.add(
                  cells
                      + ":"
                      + Arrays.stream(offsets).mapToObj(Integer::toString).collect(joining(","))));
      runs.finish();
    }
  }

  Words.Size size() {
    return size;
  }

  Grid withHoles(BitSet holes, Text text) {
    try {
      Topology topology = tiling.isPresent() ? tiling.get() : links.build();
      return new Grid(size.rows(), size.cols(), topology, holes);
    } catch (IllegalArgumentException impossible) {
      throw text.error(linksOffset, "this grid cannot be. " + impossible.getMessage());
    }
  }

  private void readRun(Words words) {
    int colon = words.find(':', words.start());
    if (colon == words.end()) {
      throw words.unexpected("links for every cell, such as 3:-1,1");
    }
    int cells = words.number(words.start(), colon, "a run's cells", 1, Grid.MAX_CELLS);
    IntList offsets = new IntList();
    int separator = colon + 1 == words.end() ? words.end() : colon;
    while (separator < words.end() && offsets.size() <= Links.MAX_NEIGHBORS) {
      int next = words.find(',', separator + 1);
      offsets.add(words.number(separator + 1, next, "an offset", -Grid.MAX_CELLS, Grid.MAX_CELLS));
      separator = next;
    }
    try {
      links.addRun(cells, offsets.toArray());
    } catch (IllegalArgumentException impossible) {
      throw words.error("this grid cannot be. " + impossible.getMessage());
    }
  }
}
