package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.IntList;

/** A set of cells. Walking it reads only the range of words that has ever been written. */
final class CellBits {
  private final long[] words;
  private int firstWord = Integer.MAX_VALUE;
  private int lastWord = -1;

  CellBits(int cells) {
    words = new long[cells / Long.SIZE + 1];
  }

  void add(int cell) {
    if ((words[cell >>> 6] & (1L << cell)) == 0) {
      toggle(cell, 1);
    }
  }

  /** Toggles the cell if the bit is 1, with no branch to mispredict. */
  void toggle(int cell, int bit) {
    int word = cell >>> 6;
    words[word] ^= (long) bit << cell;
    firstWord = Math.min(firstWord, word);
    lastWord = Math.max(lastWord, word);
  }

  /** Lists the members that have at least a shape among the masked part of their codes. */
  void sift(int[] codes, int shape, int mask, IntList list) {
    int[] cells = list.overwrite(lastWord < 0 ? 0 : (lastWord - firstWord + 1) * Long.SIZE);
    int count = 0;
    for (int word = firstWord; word <= lastWord; word++) {
      for (long left = words[word]; left != 0; left &= left - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        cells[count] = cell;
        count += -(Shapes.atLeast(codes[cell] & mask, shape) >>> 1) >>> (Integer.SIZE - 1);
      }
    }
    list.truncate(count);
  }

  /** The first member from {@code from} on, or -1. */
  int next(int from) {
    int word = Math.max(firstWord, from >>> 6);
    for (long mask = word == from >>> 6 ? -1L << from : -1L; word <= lastWord; word++, mask = -1L) {
      if ((words[word] & mask) != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(words[word] & mask);
      }
    }
    return -1;
  }
}
