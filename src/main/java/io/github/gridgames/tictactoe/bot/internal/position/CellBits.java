package io.github.gridgames.tictactoe.bot.internal.position;

/** A set of cells, whose walk costs by the rows that the play has touched, not by the board. */
final class CellBits {
  private final long[] words;
  private int firstWord = Integer.MAX_VALUE;
  private int lastWord = -1;

  CellBits(int cells) {
    words = new long[cells / Long.SIZE + 1];
  }

  void toggle(int cell) {
    int word = cell >>> 6;
    words[word] ^= 1L << cell;
    firstWord = Math.min(firstWord, word);
    lastWord = Math.max(lastWord, word);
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
