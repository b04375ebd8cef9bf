package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * A user's own shape. Each cell holds the index offsets to its neighbors, and cells in a row with
 * the same offsets share one array, so a regular shape takes little memory and little text. It is
 * filled run by run, and never changes once it is complete.
 */
public final class Links implements Topology {
  public static final String LABEL = "custom";
  public static final int MAX_NEIGHBORS = 1024;
  static final int MAX_LINKS = 8 * MAX_CELLS;

  /** To find a cell's run quickly, that of every 16th cell is kept in {@link #runByStride}. */
  private static final int STRIDE = 16;

  private final int area;
  private final int cols;
  private final List<int[]> runs = new ArrayList<>();
  private final IntList runEnds = new IntList();
  private final IntList runByStride = new IntList();
  private int filled;
  private long linkCount;
  private int maxNeighbors;

  /** No cell has its neighbors yet. */
  public Links(int rows, int cols) {
    this.area = rows * cols;
    this.cols = cols;
  }

  /** Asks the function about each cell, once. */
  public static Links of(int rows, int cols, Function<Cell, ? extends Collection<Cell>> neighbors) {
    Links links = new Links(rows, cols);
    for (int index = 0; index < rows * cols; index++) {
      Cell cell = links.cellAt(index);
      IntList found = new IntList();
      for (Cell listed : Answers.from("The neighbors function", neighbors.apply(cell))) {
        Cell other = Answers.from("The neighbors function", listed);
        boolean inside =
            other.row() >= 0 && other.row() < rows && other.col() >= 0 && other.col() < cols;
        if (inside && !other.equals(cell)) {
          found.add(other.row() * cols + other.col() - index);
        }
      }
      links.addRun(1, sortedDistinct(found));
    }
    return links.requireSymmetric();
  }

  private static int[] sortedDistinct(IntList list) {
    int[] values = list.toArray();
    Arrays.sort(values);
    int count = 0;
    for (int value : values) {
      if (count == 0 || value != values[count - 1]) {
        values[count++] = value;
      }
    }
    return Arrays.copyOf(values, count);
  }

  public boolean isComplete() {
    return filled == area;
  }

  /** Gives the next cells their neighbors, or throws {@link IllegalArgumentException}. */
  public void addRun(int cells, int[] offsets) {
    checkRun(cells, offsets);
    filled += cells;
    linkCount += (long) cells * offsets.length;
    maxNeighbors = Math.max(maxNeighbors, offsets.length);
    if (!runs.isEmpty() && Arrays.equals(runs.get(runs.size() - 1), offsets)) {
      runEnds.removeLast();
    } else {
      runs.add(offsets);
    }
    runEnds.add(filled);
    while (runByStride.size() * STRIDE < filled) {
      runByStride.add(runs.size() - 1);
    }
  }

  private void checkRun(int cells, int[] offsets) {
    if (cells < 1 || cells > area - filled) {
      throw new IllegalArgumentException(
          "A run of " + cells + " cells does not fit the " + (area - filled) + " that are left");
    }
    if (offsets.length > MAX_NEIGHBORS) {
      throw new IllegalArgumentException(
          String.format(
              "Cell %s has %s neighbors; the limit is %s",
              cellAt(filled), offsets.length, MAX_NEIGHBORS));
    }
    if (linkCount + (long) cells * offsets.length > MAX_LINKS) {
      throw new IllegalArgumentException(
          String.format(
              "At %s the cells' neighbors add up to more than the limit of %s",
              cellAt(filled), MAX_LINKS));
    }
    for (int i = 0; i < offsets.length; i++) {
      boolean inside = offsets[i] >= -filled && offsets[i] <= area - filled - cells;
      if (!inside || offsets[i] == 0 || (i > 0 && offsets[i] <= offsets[i - 1])) {
        throw new IllegalArgumentException(
            String.format(
                "The offset %s from %s is 0, out of order or off the grid",
                offsets[i], cellAt(filled)));
      }
    }
  }

  /** For complete links: returns them, or throws {@link IllegalArgumentException}. */
  public Links requireSymmetric() {
    for (int index = 0; index < area; index++) {
      for (int offset : offsetsOf(index)) {
        if (Arrays.binarySearch(offsetsOf(index + offset), -offset) < 0) {
          throw new IllegalArgumentException(
              String.format(
                  "Neighbors must be symmetric, but %s is a neighbor of %s"
                      + " and not the other way round",
                  cellAt(index + offset), cellAt(index)));
        }
      }
    }
    return this;
  }

  private Cell cellAt(int index) {
    return new Cell(index / cols, index % cols);
  }

  private int[] offsetsOf(int index) {
    int run = runByStride.get(index / STRIDE);
    while (runEnds.get(run) <= index) {
      run++;
    }
    return runs.get(run);
  }

  /** Hands over, in order, the offsets of each run of like cells and how many cells it has. */
  public void forEachRun(ObjIntConsumer<int[]> consumer) {
    for (int run = 0; run < runs.size(); run++) {
      consumer.accept(runs.get(run), runEnds.get(run) - (run == 0 ? 0 : runEnds.get(run - 1)));
    }
  }

  @Override
  public int maxNeighbors() {
    return maxNeighbors;
  }

  @Override
  public int neighbors(int index, int rows, int cols, int[] out) {
    int[] own = offsetsOf(index);
    for (int i = 0; i < own.length; i++) {
      out[i] = index + own[i];
    }
    return own.length;
  }

  @Override
  public String label() {
    return LABEL;
  }
}
