package io.github.gridgames.internal;

import io.github.gridgames.UnreadableText;
import java.util.function.IntPredicate;

/**
 * Counts a diagram's cells row by row, and refuses it as soon as it is no rectangle within the
 * limits. Not thread-safe.
 */
public final class RowCounter {
  private final Text text;
  private final int maxSide;
  private final int maxCells;
  private int rows;
  private int cols;

  public RowCounter(Text text, int maxSide, int maxCells) {
    this.text = text;
    this.maxSide = maxSide;
    this.maxCells = maxCells;
  }

  public static UnreadableText noCells(Text text, int offset) {
    return text.error(offset, "expected a diagram, but there are no cells");
  }

  /** Counts the row in {@code text[start..end)}. The advice is for one that is too short. */
  public void addRow(int start, int end, IntPredicate isCellAt, String advice) {
    rows++;
    int cells = 0;
    for (int offset = start; offset < end; offset++) {
      cells += isCellAt.test(offset) ? 1 : 0;
      if (rows > 1 && cells > cols) {
        throw text.error(
            offset, "row " + rows + " is longer than the first, which has " + cells(cols));
      } else if (cells > maxSide) {
        throw text.error(offset, "a row may have at most " + cells(maxSide));
      }
    }
    if (cells == 0) {
      throw text.error(start, "an empty row inside the diagram; remove it, or draw its cells");
    } else if (cells < cols) {
      String found = "row " + rows + " has " + cells(cells);
      throw text.error(end, found + ", but the first has " + cols + "; " + advice);
    }
    cols = cells;
    if (rows > maxSide) {
      throw text.error(start, "a diagram may have at most " + maxSide + " rows");
    }
    if ((long) rows * cols > maxCells) {
      throw text.error(start, "a diagram may have at most " + cells(maxCells));
    }
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  private static String cells(int count) {
    return Plural.count(count, "cell");
  }
}
