package io.github.gridgames.tictactoe.bot.internal.line.position;

import static io.github.gridgames.tictactoe.bot.internal.line.position.Position.DIRECTIONS;

/**
 * For each empty cell and direction, the marks and walls within reach, as {@link Shapes} reads
 * them. A place is a cell's bit in a line. A taken cell's lines may go stale, as all later moves
 * are undone before it is empty again.
 */
final class CellLines {
  private final PaddedGrid grid;
  private final int reach;

  /** Every place but the middle one. */
  private final int allPlaces;

  private final long[] lines;

  CellLines(PaddedGrid grid, int reach) {
    this.grid = grid;
    this.reach = reach;
    allPlaces = ((1 << (2 * reach + 1)) - 1) ^ (1 << reach);
    lines = new long[grid.size() * DIRECTIONS];
  }

  /** For setting up, before any line has its walls. */
  void addMark(int cell, int side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      toggle(cell, side, direction, allPlaces);
    }
  }

  /** Returns the line. */
  long addWalls(int row, int col, int direction) {
    long walls = grid.wallsAround(row, col, direction, reach);
    int line = grid.indexOf(row, col) * DIRECTIONS + direction;
    lines[line] |= walls | (walls << Shapes.SIDE_SHIFT);
    return lines[line];
  }

  /** A bit for each empty cell in a line. */
  int emptyPlaces(int cell, int direction) {
    long line = lines[cell * DIRECTIONS + direction];
    return allPlaces & ~(int) (line | (line >>> Shapes.SIDE_SHIFT));
  }

  /**
   * Adds or removes a mark in the line of a cell that lies at a place in the mark's own, and so has
   * the mark at the opposite place. Returns the line.
   */
  long toggleAt(int cell, int direction, int place, int side) {
    int line = cell * DIRECTIONS + direction;
    lines[line] ^= 1L << (side * Shapes.SIDE_SHIFT + 2 * reach - place);
    return lines[line];
  }

  void removeMark(int cell, int side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      toggle(cell, side, direction, emptyPlaces(cell, direction));
    }
  }

  private void toggle(int cell, int side, int direction, int places) {
    int step = grid.step(direction);
    for (int left = places; left != 0; left &= left - 1) {
      int place = Integer.numberOfTrailingZeros(left);
      toggleAt(cell + (place - reach) * step, direction, place, side);
    }
  }

  int marksInReach(int cell, int side) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      long line = lines[cell * DIRECTIONS + direction];
      long own = line >>> (side * Shapes.SIDE_SHIFT);
      long other = line >>> ((1 - side) * Shapes.SIDE_SHIFT);
      count += Long.bitCount(own & ~other & ((1L << Shapes.SIDE_SHIFT) - 1));
    }
    return count;
  }
}
