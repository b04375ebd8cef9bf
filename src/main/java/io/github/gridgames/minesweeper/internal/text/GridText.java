package io.github.gridgames.minesweeper.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import io.github.gridgames.minesweeper.internal.shape.Links;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import io.github.gridgames.minesweeper.internal.shape.Topology;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** The lines of a saved game that give the grid, but for its holes, which the map shows. */
public final class GridText {
  private final Optional<Tiling> tiling;
  private final Words.Size size;
  private final Links.LinksBuilder links;
  private final int linksOffset;

  /** Reads the lines. Memory for the cells is taken later, once the map has shown them. */
  public GridText(Words words) {
    words.expect("grid");
    tiling = tilingAt(words);
    if (tiling.isEmpty() && !words.is(Links.LABEL)) {
      throw words.unexpected("'rectangle', 'torus', 'hex' or 'custom'");
    }
    words.advance();
    size = words.nextSize(Shape.MAX_CELLS, Shape.MAX_CELLS);
    links = new Links.LinksBuilder(size.rows(), size.cols());
    linksOffset = words.start();
    if (tiling.isEmpty()) {
      words.expect("links");
      for (; !links.isComplete(); words.advance()) {
        readRun(words);
      }
    }
  }

  /** The tiling that the current word names, if any. */
  static Optional<Tiling> tilingAt(Words words) {
    return Arrays.stream(Tiling.values()).filter(one -> words.is(one.label())).findFirst();
  }

  /** The grid whose size the current word gives as other programs do, with the width first. */
  static Shape rectangle(int cols, int rows, Words words) {
    if ((long) rows * cols > Shape.MAX_CELLS) {
      throw words.error(
          "the size " + cols + "x" + rows + " is past the limit of " + Shape.MAX_CELLS + " cells");
    }
    return Shape.of(Tiling.RECTANGLE, rows, cols);
  }

  public static void write(Shape shape, StringBuilder out) {
    out.append("grid ").append(shape.topology().label());
    out.append(' ').append(new Words.Size(shape.rows(), shape.cols())).append('\n');
    if (shape.topology() instanceof Links custom) {
      WrappedWords runs = new WrappedWords(out, "links");
      custom.forEachRun(
          (offsets, cells) ->
              runs.add(
                  cells
                      + ":"
                      + String.join(
                          ",",
                          Arrays.stream(offsets).mapToObj(Integer::toString).collect(toList()))));
      runs.finish();
    }
  }

  public Words.Size size() {
    return size;
  }

  public Shape withHoles(BitSet holes, Text text) {
    try {
      Topology topology = tiling.isPresent() ? tiling.get() : links.build();
      return new Shape(size.rows(), size.cols(), topology, holes);
    } catch (IllegalArgumentException impossible) {
      throw text.error(linksOffset, "this grid cannot be. " + impossible.getMessage());
    }
  }

  private void readRun(Words words) {
    int colon = words.find(':', words.start());
    if (colon == words.end()) {
      throw words.unexpected("links for every cell, such as 3:-1,1");
    }
    int cells = words.number(words.start(), colon, "a run's cells", 1, Shape.MAX_CELLS);
    IntList offsets = new IntList();
    int separator = colon + 1 == words.end() ? words.end() : colon;
    while (separator < words.end() && offsets.size() <= Links.MAX_NEIGHBORS) {
      int next = words.find(',', separator + 1);
      offsets.add(
          words.number(separator + 1, next, "an offset", -Shape.MAX_CELLS, Shape.MAX_CELLS));
      separator = next;
    }
    try {
      links.addRun(cells, offsets.toArray());
    } catch (IllegalArgumentException impossible) {
      throw words.error("this grid cannot be. " + impossible.getMessage());
    }
  }
}
