package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The players' measures of a layout. An opening is a connected group of 0s with the numbers on its
 * border. A safe cell in no opening is lone, and an island is a connected group of those.
 */
public final class Survey {
  private final Shape shape;
  private final BitSet zeros;
  private final BitSet lone;

  private Survey(Shape shape, BitSet safe, BitSet zeros) {
    this.shape = shape;
    this.zeros = zeros;
    lone = awayFrom(shape, zeros, safe);
  }

  public static Survey of(Minefield field) {
    Shape shape = field.shape();
    BitSet mines = field.mineBits();
    BitSet safe = shape.holes();
    safe.or(mines);
    safe.flip(0, shape.area());
    return new Survey(shape, safe, awayFrom(shape, mines, safe));
  }

  /** Measures only what a player sees, as if no covered cell were safe. */
  public static Survey ofOpenCells(Shape shape, Cover cover) {
    BitSet open = new BitSet();
    BitSet zeros = new BitSet();
    for (int i = 0; i < cover.uncoveredCount(); i++) {
      int cell = cover.uncoveredAt(i);
      open.set(cell, cover.isOpen(cell));
      zeros.set(cell, cover.face(cell) == 0);
    }
    return new Survey(shape, open, zeros);
  }

  public int openings() {
    return countGroups(zeros, cell -> true);
  }

  public int islands() {
    return countGroups(lone, cell -> true);
  }

  public int threeBV() {
    return openings() + lone.cardinality();
  }

  /** Whether revealing the cell first solves a part of the 3BV. An opening's border does not. */
  public boolean solvesOne(int cell) {
    return zeros.get(cell) || lone.get(cell);
  }

  /** The lone cells that are open, and the openings that are wholly so. */
  public int solvedThreeBV(IntPredicate isOpen) {
    IntPredicate isDone =
        zero -> isOpen.test(zero) && Arrays.stream(shape.neighbors(zero)).allMatch(isOpen);
    return countGroups(zeros, isDone) + (int) lone.stream().filter(isOpen).count();
  }

  /** Those of the cells that are not among the others, and touch none of them. */
  private static BitSet awayFrom(Shape shape, BitSet others, BitSet cells) {
    BitSet near = (BitSet) others.clone();
    int[] around = shape.newBuffer();
    for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
      for (int i = shape.neighbors(other, around) - 1; i >= 0; i--) {
        near.set(around[i]);
      }
    }
    BitSet away = (BitSet) cells.clone();
    away.andNot(near);
    return away;
  }

  /** The connected groups of the cells in which every cell passes the test. */
  private int countGroups(BitSet cells, IntPredicate test) {
    BitSet seen = new BitSet(shape.area());
    int count = 0;
    for (int first = cells.nextSetBit(0); first >= 0; first = cells.nextSetBit(first + 1)) {
      count += !seen.get(first) && walkGroup(first, cells, seen, test) ? 1 : 0;
    }
    return count;
  }

  /** Goes outward ring by ring, so that only two rings are ever kept. */
  private boolean walkGroup(int first, BitSet cells, BitSet seen, IntPredicate test) {
    int[] around = shape.newBuffer();
    IntList ring = new IntList();
    ring.add(first);
    seen.set(first);
    boolean passes = true;
    while (!ring.isEmpty()) {
      int[] inner = ring.toArray();
      ring.clear();
      for (int cell : inner) {
        passes = passes && test.test(cell);
        for (int i = shape.neighbors(cell, around) - 1; i >= 0; i--) {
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
