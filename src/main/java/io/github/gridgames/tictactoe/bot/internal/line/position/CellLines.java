package io.github.gridgames.tictactoe.bot.internal.line.position;

import static io.github.gridgames.tictactoe.bot.internal.line.position.Position.DIRECTIONS;

import io.github.gridgames.tictactoe.internal.board.Stones;

/**
 * The board as rows of bits, one for each side and direction, in which the cells of a line lie side
 * by side. A wall counts as a mark of both sides.
 */
final class CellLines {
  private final int reach;

  /** For each cell and direction, the number of its bit. */
  private final int[] bitNumbers;

  /** X's words and O's by turns. */
  private final long[] words;

  /** Takes what each cell holds, as {@link Stones} has it. */
  CellLines(PaddedGrid grid, int reach, byte[] cells) {
    this.reach = reach;
    bitNumbers = new int[cells.length * DIRECTIONS];
    // A spare word at either end, as a stretch may overhang the board.
    words = new long[2 * (bitNumbers.length / Long.SIZE + 4)];
    int bit = Long.SIZE;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = grid.step(direction);
      for (int first = 0; first < step; first++) {
        for (int cell = first; cell < cells.length; cell += step, bit++) {
          bitNumbers[cell * DIRECTIONS + direction] = bit;
          flip(bit, Position.X, cells[cell] != Stones.EMPTY && cells[cell] != Stones.O);
          flip(bit, Position.O, cells[cell] != Stones.EMPTY && cells[cell] != Stones.X);
        }
      }
    }
  }

  /** Adds or removes a mark. */
  void toggle(int cell, int side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      flip(bitNumbers[cell * DIRECTIONS + direction], side, true);
    }
  }

  private void flip(int bit, int side, boolean whether) {
    words[2 * (bit >>> 6) + side] ^= whether ? 1L << bit : 0;
  }

  /** A side's bits along a line, from so far behind a cell to as far ahead of it. */
  long stretch(int cell, int direction, int side, int radius) {
    int from = bitNumbers[cell * DIRECTIONS + direction] - radius;
    int at = 2 * (from >>> 6) + side;
    long bits = (words[at] >>> from) | (words[at + 2] << 1 << ~from);
    return bits & ((2L << (2 * radius)) - 1);
  }

  int marksInReach(int cell, int side) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      long own = stretch(cell, direction, side, reach);
      count += Long.bitCount(own & ~stretch(cell, direction, 1 - side, reach));
    }
    return count;
  }
}
