package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.Arrays;

/**
 * Numbers a board's cells with a margin of walls around them. One row's right margin is the next
 * row's left.
 */
public record PaddedGrid(int rows, int cols, int margin) {
  /** By direction, the columns that a step goes to the right. */
  private static final int[] ACROSS = {1, 0, 1, -1};

  public int size() {
    return (rows + 2 * margin) * down() + margin;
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

  public int indexOf(int row, int col) {
    return (row + margin) * down() + col + margin;
  }

  public int rowOf(int index) {
    return index / down() - margin;
  }

  public Cell cellAt(int index) {
    return new Cell(rowOf(index), index % down() - margin);
  }

  public int indexOf(Cell cell) {
    return indexOf(cell.row(), cell.col());
  }

  /** From one cell to the next: right, down, down and right, down and left. */
  public int step(int direction) {
    return (direction == 0 ? 0 : down()) + ACROSS[direction];
  }

  /** From a cell to the one below it. */
  public int down() {
    return cols + margin;
  }

  /** Whether two cells are on a line, and no further apart than the margin is wide. */
  public boolean isInLine(int cell, int other) {
    int gap = Math.abs(cell - other);
    for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
      int step = step(direction);
      if (gap <= step * margin && gap % step == 0) {
        return true;
      }
    }
    return false;
  }

  /** Twice the distance from the middle of the board, along rows plus along columns. */
  public int offCenter(int index) {
    Cell cell = cellAt(index);
    return Math.abs(2 * cell.row() - (rows - 1)) + Math.abs(2 * cell.col() - (cols - 1));
  }
}
