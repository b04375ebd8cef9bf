package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid, or a window of some of its cells, numbered from 0 in row-major order and with its
 * neighbor lists cached. Not thread-safe.
 */
public final class IndexedGrid {
  private static final long MAX_CACHE_BYTES = 4L << 20;
  private static final int CACHE_PARTS = 16;

  /** A slot with eight neighbors. */
  private static final int SLOT_BYTES = 64;

  /** What following a whole game takes: the knowledge, its trail, and the arrays of a count. */
  private static final int GAME_BYTES_PER_CELL = 56;

  private static final int CELLS_PER_MEGABYTE = 4_096;

  /** Enough to follow a game on a million cells, and little enough for a heap of 128 MB. */
  private static final int MOST_EXTRA_MEGABYTES = 64;

  private final Grid source;
  private final boolean plainRectangle;

  /** For a window, each cell's row-major index in the source. */
  private final int @Nullable [] window;

  /** On huge grids, cells whose numbers are alike under this mask share a slot. */
  private final int slotMask;

  private final int[][] cached;
  private final int[] ownerPlusOne;
  private long spareInts;
  private @Nullable BitSet holes;

  /** The whole grid, holes included. This takes no time or memory in proportion to it. */
  public IndexedGrid(Grid source, Meter meter) {
    this(source, null, meter);
  }

  IndexedGrid(Grid source, int @Nullable [] window, Meter meter) {
    this.source = source;
    this.window = window;
    plainRectangle = source.equals(Grid.rectangle(source.rows(), source.cols()));
    int slots = Integer.highestOneBit((int) (cacheBytes(meter) / SLOT_BYTES));
    slotMask = slots - 1;
    cached = new int[Math.min(area(), slots)][];
    ownerPlusOne = new int[cached.length];
    spareInts = (long) slots * SLOT_BYTES / 2 / Integer.BYTES;
  }

  /**
   * Starts a call's meter. The solver needs memory for each cell before it searches at all, so
   * unless the budget sets a limit, a large grid gets more than the usual.
   */
  public static Meter meterFor(Budget budget, Grid grid) {
    Meter usual = new Meter(budget);
    long extra = Math.min(MOST_EXTRA_MEGABYTES, grid.rows() * grid.cols() / CELLS_PER_MEGABYTE);
    return extra == 0 || budget.memory().isPresent()
        ? usual
        : new Meter(budget.withMemory(usual.memory() + (extra << 20)));
  }

  /** What each of a call's two caches may take: this one, and that of counted components. */
  public static long cacheBytes(Meter meter) {
    return Math.min(MAX_CACHE_BYTES, meter.memory() / CACHE_PARTS);
  }

  /** To be called before the whole grid is followed through a game. */
  public void reserveForGame(Meter meter) {
    reserve(GAME_BYTES_PER_CELL, meter);
  }

  void reserve(int bytesPerCell, Meter meter) {
    meter.reserve((long) area() * bytesPerCell + 2 * cacheBytes(meter));
  }

  public Grid source() {
    return source;
  }

  /** If so, a cell's number is its row-major index. */
  public boolean isWhole() {
    return window == null;
  }

  /** The row-major index of each cell; null for the whole. The caller must not change it. */
  public int @Nullable [] window() {
    return window;
  }

  public int cols() {
    return source.cols();
  }

  /** The number of indexes, holes included. */
  public int area() {
    return window == null ? source.rows() * source.cols() : window.length;
  }

  /** The caller must not change the set. */
  public BitSet holes() {
    if (holes == null) {
      holes = new BitSet();
      if (isWhole() && !plainRectangle) {
        IntStream.range(0, area())
            .filter(index -> !source.contains(cellAt(index)))
            .forEach(holes::set);
      }
    }
    return holes;
  }

  public boolean isPlainRectangle() {
    return plainRectangle;
  }

  public Cell cellAt(int index) {
    int place = window == null ? index : window[index];
    return new Cell(place / cols(), place % cols());
  }

  /** Negative for a cell outside the window. */
  public int indexOf(Cell cell) {
    int place = cell.row() * cols() + cell.col();
    return window == null ? place : Arrays.binarySearch(window, place);
  }

  /** As {@link #indexOf}, but refuses a cell that is not on the grid. */
  public int checkedIndexOf(Cell cell) {
    if (!source.contains(cell)) {
      throw new OutOfBounds(cell, source.rows(), source.cols());
    }
    return indexOf(cell);
  }

  /** Those in the window, in ascending order. The caller must not change the array. */
  public int[] neighbors(int index) {
    int slot = index & slotMask;
    return ownerPlusOne[slot] == index + 1 ? cached[slot] : lookUpAndCache(index, slot);
  }

  public boolean areNeighbors(int a, int b) {
    return Arrays.binarySearch(neighbors(a), b) >= 0;
  }

  private int[] lookUpAndCache(int index, int slot) {
    int[] found = lookUp(index);
    int growth = found.length - (ownerPlusOne[slot] == 0 ? 0 : cached[slot].length);
    if (growth <= spareInts) {
      spareInts -= growth;
      cached[slot] = found;
      ownerPlusOne[slot] = index + 1;
    }
    return found;
  }

  private int[] lookUp(int index) {
    // Every pass over a huge grid comes through here, so each can be interrupted.
    Meter.checkInterrupt();
    if (isWhole() && plainRectangle && isAwayFromTheEdges(index)) {
      int up = index - cols();
      int down = index + cols();
      return new int[] {up - 1, up, up + 1, index - 1, index + 1, down - 1, down, down + 1};
    }
    List<Cell> cells = source.neighbors(cellAt(index));
    int[] indexes = new int[cells.size()];
    int count = 0;
    for (int i = 0; i < indexes.length; i++) {
      indexes[count] = indexOf(cells.get(i));
      count += indexes[count] < 0 ? 0 : 1;
    }
    return count == indexes.length ? indexes : Arrays.copyOf(indexes, count);
  }

  private boolean isAwayFromTheEdges(int index) {
    return index > cols() && index + cols() < area() && (index + 1) % cols() > 1;
  }
}
