package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The last unknown cells as the bits of a long, with every layout that fits them. */
final class Region {
  static final int MAX_CELLS = Long.SIZE;

  /** So many of these cells are mines. */
  private record Clue(long cells, int need) {}

  private final int[] cells;
  private final long[] neighbors;
  private final Clue[][] cluesOf;
  private long[] layouts = new long[64];
  private int layoutCount;
  private long visits;

  /** The unknown cells must be no more than {@link #MAX_CELLS}. */
  Region(Knowledge known, LayoutCount counted) {
    // With the frontier first, the clues rule a partial layout out early.
    cells = IntStream.concat(counted.frontierCells(), known.unknownCells()).distinct().toArray();
    IndexedGrid grid = known.grid();
    neighbors = Arrays.stream(cells).mapToLong(cell -> bitsOf(grid.neighbors(cell))).toArray();
    cluesOf = new Clue[cells.length][];
    for (int bit = 0; bit < cells.length; bit++) {
      cluesOf[bit] =
          Arrays.stream(grid.neighbors(cells[bit]))
              .filter(known::isOpen)
              .mapToObj(clue -> new Clue(bitsOf(grid.neighbors(clue)), known.need(clue)))
              .toArray(Clue[]::new);
    }
  }

  private long bitsOf(int[] some) {
    return Arrays.stream(some)
        .map(this::bitOf)
        .filter(bit -> bit >= 0)
        .mapToLong(bit -> 1L << bit)
        .sum();
  }

  int cellAt(int bit) {
    return cells[bit];
  }

  /** The cell's bit, or -1. */
  int bitOf(int cell) {
    int bit = cells.length - 1;
    while (bit >= 0 && cells[bit] != cell) {
      bit--;
    }
    return bit;
  }

  /** For each cell, the bits of its neighbors. The caller must not change the array. */
  long[] neighborMasks() {
    return neighbors;
  }

  /** Lists the layouts with so many mines. The caller has counted them, and knows they are few. */
  long[] layouts(int mines, Meter meter) {
    extend(0, 0, mines, meter);
    return Arrays.copyOf(layouts, layoutCount);
  }

  /** Makes room for more layouts. What was reserved for the old array covers a later copy. */
  static long[] doubled(long[] layouts, Meter meter) {
    meter.reserve(2L * layouts.length * Long.BYTES);
    return Arrays.copyOf(layouts, 2 * layouts.length);
  }

  private void extend(int bit, long layout, int minesLeft, Meter meter) {
    if (minesLeft < 0 || minesLeft > cells.length - bit) {
      return;
    }
    if (++visits % 64 == 0) {
      meter.spend(1);
    }
    if (bit == cells.length) {
      layouts = layoutCount < layouts.length ? layouts : doubled(layouts, meter);
      layouts[layoutCount++] = layout;
      return;
    }
    boolean mayBeSafe = true;
    boolean mayBeMine = true;
    for (Clue clue : cluesOf[bit]) {
      int need = clue.need() - Long.bitCount(clue.cells() & layout);
      mayBeSafe &= need < Long.bitCount(clue.cells() >>> bit);
      mayBeMine &= need > 0;
    }
    if (mayBeSafe) {
      extend(bit + 1, layout, minesLeft, meter);
    }
    if (mayBeMine) {
      extend(bit + 1, layout | (1L << bit), minesLeft - 1, meter);
    }
  }
}
