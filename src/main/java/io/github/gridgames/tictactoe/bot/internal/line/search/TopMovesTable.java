package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.table.GrowingTable;

/**
 * The {@link TopMoves} of each position that has been searched. A later round seldom gets beyond
 * those, and so need not rate every cell again. Not thread-safe.
 */
final class TopMovesTable extends GrowingTable {
  /** A key, and then its moves. */
  private static final int BUCKET = 1 + TopMoves.WORDS;

  TopMovesTable(long maxBytes) {
    super(BUCKET, maxBytes);
  }

  /** Returns false, with nothing read, if the position has none. */
  boolean read(long key, TopMoves top) {
    int at = bucketOf(key);
    boolean found = words[at] == key && words[at + 1] != 0;
    if (found) {
      top.readFrom(words, at + 1);
    }
    return found;
  }

  void write(long key, TopMoves top) {
    makeRoom();
    int at = bucketOf(key);
    words[at] = key;
    top.writeTo(words, at + 1);
  }

  @Override
  protected void copyBucket(long[] old, int bucket) {
    if (old[bucket + 1] != 0) {
      System.arraycopy(old, bucket, words, bucketOf(old[bucket]), BUCKET);
    }
  }
}
