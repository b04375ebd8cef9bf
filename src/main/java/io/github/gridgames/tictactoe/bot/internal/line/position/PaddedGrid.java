package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.Arrays;
import java.util.BitSet;

/** Numbers a board's cells with a margin of walls around them. Immutable. */
public final class PaddedGrid {
  private final int rows;
  private final int cols;
  private final int margin;
  private final int stride;
  private final int[] steps;

  /** One row's right margin is the next row's left. */
  PaddedGrid(int rows, int cols, int margin) {
    this.rows = rows;
    this.cols = cols;
    this.margin = margin;
    stride = cols + margin;
    steps = new int[] {1, stride, stride + 1, stride - 1};
  }

  public int size() {
    return (rows + 2 * margin) * stride + margin;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** What each cell holds, as {@link Stones} has it. */
  byte[] stonesOf(Board board) {
    byte[] stones = new byte[size()];
    Arrays.fill(stones, (byte) Stones.OFF_BOARD);
    for (int row = 0; row < rows; row++) {
      Arrays.fill(stones, indexOf(row, 0), indexOf(row, cols), (byte) Stones.EMPTY);
    }
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        stones[indexOf(cell)] = (byte) (Stones.X + Position.sideOf(mark));
      }
    }
    return stones;
  }

  /** The index of the top left cell. */
  public int first() {
    return indexOf(0, 0);
  }

  /** The index of the bottom right cell. */
  public int last() {
    return indexOf(rows - 1, cols - 1);
  }

  /** Every cell, and the walls between the rows. */
  public BitSet span() {
    BitSet cells = new BitSet();
    cells.set(first(), last() + 1);
    return cells;
  }

  public int indexOf(int row, int col) {
    return (row + margin) * stride + col + margin;
  }

  public Cell cellAt(int index) {
    return new Cell(index / stride - margin, index % stride - margin);
  }

  public int indexOf(Cell cell) {
    return indexOf(cell.row(), cell.col());
  }

  /** From one cell to the next: right, down, down and right, down and left. */
  public int step(int direction) {
    return steps[direction];
  }

  /** Twice the distance from the middle of the board, along rows plus along columns. */
  public int offCenter(int index) {
    Cell cell = cellAt(index);
    return Math.abs(2 * cell.row() - (rows - 1)) + Math.abs(2 * cell.col() - (cols - 1));
  }
}
