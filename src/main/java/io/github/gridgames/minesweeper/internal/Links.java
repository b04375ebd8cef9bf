package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.IntList;
import java.util.Arrays;
import java.util.Collection;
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

  private final int cols;
  private final int[][] offsetsOf;
  private int filled;
  private long linkCount;
  private int maxNeighbors;

  /** No cell has its neighbors yet. */
  public Links(int rows, int cols) {
    offsetsOf = new int[rows * cols][];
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
    return links;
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
    return filled == offsetsOf.length;
  }

  /** Gives the next cells their neighbors, or throws {@link IllegalArgumentException}. */
  public void addRun(int cells, int[] offsets) {
    checkRun(cells, offsets);
    boolean goesOn = filled > 0 && Arrays.equals(offsetsOf[filled - 1], offsets);
    Arrays.fill(offsetsOf, filled, filled + cells, goesOn ? offsetsOf[filled - 1] : offsets);
    filled += cells;
    linkCount += (long) cells * offsets.length;
    maxNeighbors = Math.max(maxNeighbors, offsets.length);
    if (isComplete()) {
      checkSymmetric();
    }
  }

  private void checkRun(int cells, int[] offsets) {
    int left = offsetsOf.length - filled;
    if (cells < 1 || cells > left) {
      throw new IllegalArgumentException(
          "A run of " + cells + " cells does not fit the " + left + " that are left");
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
      boolean inside = offsets[i] >= -filled && offsets[i] <= left - cells;
      if (!inside || offsets[i] == 0 || (i > 0 && offsets[i] <= offsets[i - 1])) {
        throw new IllegalArgumentException(
            String.format(
                "The offset %s from %s is 0, out of order or off the grid",
                offsets[i], cellAt(filled)));
      }
    }
  }

  private void checkSymmetric() {
    for (int index = 0; index < filled; index++) {
      for (int offset : offsetsOf[index]) {
        if (Arrays.binarySearch(offsetsOf[index + offset], -offset) < 0) {
          throw new IllegalArgumentException(
              String.format(
                  "Neighbors must be symmetric, but %s is a neighbor of %s"
                      + " and not the other way round",
                  cellAt(index + offset), cellAt(index)));
        }
      }
    }
  }

  private Cell cellAt(int index) {
    return new Cell(index / cols, index % cols);
  }

  /** Hands over, in order, the offsets of each run of like cells and how many cells it has. */
  public void forEachRun(ObjIntConsumer<int[]> consumer) {
    for (int first = 0, end = 1; end <= filled; end++) {
      if (end == filled || !Arrays.equals(offsetsOf[end], offsetsOf[first])) {
        consumer.accept(offsetsOf[first], end - first);
        first = end;
      }
    }
  }

  @Override
  public int maxNeighbors() {
    return maxNeighbors;
  }

  @Override
  public int neighbors(int index, int rows, int cols, int[] out) {
    int[] own = offsetsOf[index];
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
