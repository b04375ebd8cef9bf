package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;

/** Up to 64 unknown cells as the bits of a long, with every layout that fits them. */
final class Region {
  static final int MAX_CELLS = Long.SIZE;

  private final int[] cells;
  private final long[] neighbors;
  private final int[][] cluesOf;
  private final int[] need;
  private final int[] cellsLeft;
  private long[] layouts = new long[64];
  private int layoutCount;
  private long visits;

  /** All unknown cells, which must be no more than {@link #MAX_CELLS}. */
  static Region ofAll(Knowledge known, LayoutCount counted) {
    IntList cells = new IntList();
    counted.forEachGroup((group, risk) -> Arrays.stream(group).forEach(cells::add));
    for (int cell = 0; cell < known.grid().area(); cell++) {
      if (known.isUnknown(cell) && !known.touchesClue(cell)) {
        cells.add(cell);
      }
    }
    return new Region(known, cells.toArray());
  }

  /** No clue of these cells may touch another unknown one. Clued cells should come first. */
  Region(Knowledge known, int[] cells) {
    this.cells = cells;
    neighbors = new long[cells.length];
    cluesOf = new int[cells.length][];
    IntList clues = new IntList();
    for (int bit = 0; bit < cells.length; bit++) {
      IntList own = new IntList();
      for (int neighbor : known.grid().neighbors(cells[bit])) {
        if (known.isOpen(neighbor)) {
          if (!clues.contains(neighbor)) {
            clues.add(neighbor);
          }
          own.add(clues.indexOf(neighbor));
        } else if (bitOf(neighbor) >= 0) {
          neighbors[bit] |= 1L << bitOf(neighbor);
        }
      }
      cluesOf[bit] = own.toArray();
    }
    need = Arrays.stream(clues.toArray()).map(known::need).toArray();
    cellsLeft = Arrays.stream(clues.toArray()).map(known::unknownAround).toArray();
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
    for (int clue : cluesOf[bit]) {
      mayBeSafe &= need[clue] < cellsLeft[clue];
      mayBeMine &= need[clue] > 0;
    }
    add(cellsLeft, bit, -1);
    if (mayBeSafe) {
      extend(bit + 1, layout, minesLeft, meter);
    }
    if (mayBeMine) {
      add(need, bit, -1);
      extend(bit + 1, layout | (1L << bit), minesLeft - 1, meter);
      add(need, bit, 1);
    }
    add(cellsLeft, bit, 1);
  }

  private void add(int[] byClue, int bit, int change) {
    for (int clue : cluesOf[bit]) {
      byClue[clue] += change;
    }
  }
}
