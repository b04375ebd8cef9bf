package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** A grid by row-major indexes, with its neighbor lists cached. Not thread-safe. */
public final class IndexedGrid {
  /** Bounds the cache on huge grids, where cells this far apart share a slot. */
  private static final int MAX_CACHED = 1 << 17;

  private final Grid grid;
  private final int[][] cached;
  private final int[] ownerPlusOne;

  public IndexedGrid(Grid grid) {
    this.grid = grid;
    cached = new int[Math.min(area(), MAX_CACHED)][];
    ownerPlusOne = new int[cached.length];
  }

  public Grid source() {
    return grid;
  }

  public int cols() {
    return grid.cols();
  }

  /** The number of indexes, holes included. */
  public int area() {
    return grid.rows() * grid.cols();
  }

  public boolean isHole(int index) {
    return !grid.contains(cellAt(index));
  }

  public Cell cellAt(int index) {
    return new Cell(index / grid.cols(), index % grid.cols());
  }

  public int indexOf(Cell cell) {
    return cell.row() * grid.cols() + cell.col();
  }

  public BitSet bitsOf(Set<Cell> cells) {
    BitSet bits = new BitSet(area());
    cells.forEach(cell -> bits.set(indexOf(cell)));
    return bits;
  }

  /** In ascending order. The caller must not change the array. */
  public int[] neighbors(int index) {
    int slot = index & (MAX_CACHED - 1);
    if (ownerPlusOne[slot] != index + 1) {
      cached[slot] = lookUp(index);
      ownerPlusOne[slot] = index + 1;
    }
    return cached[slot];
  }

  public boolean areNeighbors(int a, int b) {
    for (int neighbor : neighbors(a)) {
      if (neighbor >= b) {
        return neighbor == b;
      }
    }
    return false;
  }

  private int[] lookUp(int index) {
    // Every pass over a huge grid comes through here, so each can be interrupted.
    Meter.checkInterrupt();
    List<Cell> cells = grid.neighbors(cellAt(index));
    int[] indexes = new int[cells.size()];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = indexOf(cells.get(i));
    }
    return indexes;
  }
}
