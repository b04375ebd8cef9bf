package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The players' measures of a layout. An opening is a connected group of 0s with the numbers on its
 * border. A safe cell in no opening is lone, and an island is a connected group of those.
 */
final class Survey {
  private final Grid grid;
  private final BitSet zeros;
  private final BitSet lone;

  private Survey(Grid grid, BitSet safe, BitSet zeros) {
    this.grid = grid;
    this.zeros = zeros;
    lone = awayFrom(grid, zeros, safe);
  }

  static Survey of(Layout layout) {
    Grid grid = layout.grid();
    BitSet mines = layout.mineBits();
    BitSet safe = grid.holes();
    safe.or(mines);
    safe.flip(0, grid.area());
    return new Survey(grid, safe, awayFrom(grid, mines, safe));
  }

  /** Measures only what a player sees, as if no covered cell were safe. */
  static Survey ofOpenCells(MinesweeperBoard board) {
    Grid grid = board.source().grid();
    BitSet open = new BitSet();
    BitSet zeros = new BitSet();
    for (int cell = 0; cell < grid.area(); cell++) {
      if (board.isOpen(cell)) {
        open.set(cell);
        zeros.set(cell, board.face(cell) == 0);
      }
    }
    return new Survey(grid, open, zeros);
  }

  int openings() {
    return countGroups(zeros, cell -> true);
  }

  int islands() {
    return countGroups(lone, cell -> true);
  }

  int threeBV() {
    return openings() + lone.cardinality();
  }

  /** Whether revealing the cell first solves a part of the 3BV. An opening's border does not. */
  boolean solvesOne(int cell) {
    return zeros.get(cell) || lone.get(cell);
  }

  /** The lone cells that are open, and the openings that are wholly so. */
  int solvedThreeBV(IntPredicate isOpen) {
    IntPredicate isDone =
        zero -> isOpen.test(zero) && Arrays.stream(grid.neighbors(zero)).allMatch(isOpen);
    return countGroups(zeros, isDone) + (int) lone.stream().filter(isOpen).count();
  }

  /** Those of the cells that are not among the others, and touch none of them. */
  private static BitSet awayFrom(Grid grid, BitSet others, BitSet cells) {
    BitSet near = (BitSet) others.clone();
    int[] around = grid.newBuffer();
    for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
      for (int i = grid.neighbors(other, around) - 1; i >= 0; i--) {
        near.set(around[i]);
      }
    }
    BitSet away = (BitSet) cells.clone();
    away.andNot(near);
    return away;
  }

  /** The connected groups of the cells in which every cell passes the test. */
  private int countGroups(BitSet cells, IntPredicate test) {
    BitSet seen = new BitSet(grid.area());
    int count = 0;
    for (int first = cells.nextSetBit(0); first >= 0; first = cells.nextSetBit(first + 1)) {
      count += !seen.get(first) && walkGroup(first, cells, seen, test) ? 1 : 0;
    }
    return count;
  }

  /** Goes outward ring by ring, so that only two rings are ever kept. */
  private boolean walkGroup(int first, BitSet cells, BitSet seen, IntPredicate test) {
    int[] around = grid.newBuffer();
    IntList ring = new IntList();
    ring.add(first);
    seen.set(first);
    boolean passes = true;
    while (!ring.isEmpty()) {
      int[] inner = ring.toArray();
      ring.clear();
      for (int cell : inner) {
        passes = passes && test.test(cell);
        for (int i = grid.neighbors(cell, around) - 1; i >= 0; i--) {
          if (cells.get(around[i]) && !seen.get(around[i])) {
            seen.set(around[i]);
            ring.add(around[i]);
          }
        }
      }
    }
    return passes;
  }
}
