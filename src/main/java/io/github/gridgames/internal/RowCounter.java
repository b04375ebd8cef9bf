package io.github.gridgames.internal;

import io.github.gridgames.UnreadableText;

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
  private int cellsInRow;

  public RowCounter(Text text, int maxSide, int maxCells) {
    this.text = text;
    this.maxSide = maxSide;
    this.maxCells = maxCells;
  }

  public static UnreadableText noCells(Text text, int offset) {
    return text.error(offset, "expected a diagram, but there are no cells");
  }

  public static UnreadableText emptyRow(Text text, int offset) {
    return text.error(offset, "an empty row inside the diagram; remove it, or draw its cells");
  }

  public void addCell(int offset) {
    cellsInRow++;
    if (rows > 0 && cellsInRow > cols) {
      throw text.error(
          offset, "row " + (rows + 1) + " is longer than the first, which has " + cells(cols));
    }
    if (cellsInRow > maxSide) {
      throw text.error(offset, "a row may have at most " + cells(maxSide));
    }
  }

  /** Ends the row in {@code text[start..end)}. The advice is for one that is too short. */
  public void endRow(int start, int end, String advice) {
    if (cellsInRow == 0) {
      throw emptyRow(text, start);
    }
    if (cellsInRow < cols) {
      String row = "row " + (rows + 1) + " has " + cells(cellsInRow);
      throw text.error(end, row + ", but the first has " + cols + "; " + advice);
    }
    cols = cellsInRow;
    cellsInRow = 0;
    rows++;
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
