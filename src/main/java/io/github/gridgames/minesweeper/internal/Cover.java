package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * A board's storage: the {@link Faces face} of each cell, and the order in which cells were
 * uncovered. It knows no mine that is still covered. Not thread-safe.
 */
public final class Cover {
  private final int cols;
  private final short[] faces;

  /**
   * The cells in the order of their uncovering. A flood uses it as a queue, and undo as a stack.
   */
  private final IntList uncovered = new IntList();

  private int flagCount;
  private int explodedCount;

  public Cover(Shape shape) {
    cols = shape.cols();
    faces = new short[shape.area()];
    Arrays.fill(faces, Faces.HIDDEN);
  }

  public short face(int cell) {
    return faces[cell];
  }

  /** A copy. */
  public short[] faces() {
    return faces.clone();
  }

  public boolean isHidden(int cell) {
    return faces[cell] == Faces.HIDDEN;
  }

  public boolean isFlagged(int cell) {
    return faces[cell] == Faces.FLAGGED;
  }

  public boolean isExploded(int cell) {
    return faces[cell] == Faces.EXPLODED;
  }

  public boolean isOpen(int cell) {
    return faces[cell] >= 0;
  }

  public int flagCount() {
    return flagCount;
  }

  public int explodedCount() {
    return explodedCount;
  }

  /** The open cells and the exploded ones. */
  public int uncoveredCount() {
    return uncovered.size();
  }

  /** The cell that was uncovered after so many others. */
  public int uncoveredAt(int position) {
    return uncovered.get(position);
  }

  /** For a hidden or flagged cell. */
  public void toggleFlag(int cell) {
    flagCount += isHidden(cell) ? 1 : -1;
    faces[cell] = isHidden(cell) ? Faces.FLAGGED : Faces.HIDDEN;
  }

  /** Lifts a hidden cell's cover. {@link #showNumber} or {@link #explode} must follow. */
  public void uncover(int cell) {
    faces[cell] = 0;
    uncovered.add(cell);
  }

  public void showNumber(int cell, int number) {
    faces[cell] = (short) number;
  }

  public void explode(int cell) {
    faces[cell] = Faces.EXPLODED;
    explodedCount++;
  }

  /** The safe cells uncovered since {@link #uncoveredCount} was the given number. */
  public List<Cell> openedSince(int count) {
    int[] cells = uncovered.copyFrom(count);
    return CellList.of(
        explodedCount == 0 ? cells : Arrays.stream(cells).filter(this::isOpen).toArray(), cols);
  }

  /** Covers the latest cells again, until {@link #uncoveredCount} is the given number. */
  public void coverBackTo(int count) {
    while (uncovered.size() > count) {
      int cell = uncovered.removeLast();
      explodedCount -= isExploded(cell) ? 1 : 0;
      faces[cell] = Faces.HIDDEN;
    }
  }
}
