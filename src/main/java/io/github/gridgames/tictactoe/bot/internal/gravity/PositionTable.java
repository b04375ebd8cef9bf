package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.table.GrowingTable;

/**
 * A transposition table from whole 64-bit keys to positive ints. A bucket has two entries: one
 * keeps the value that is worth most, and the other the newest. Not thread-safe.
 */
final class PositionTable extends GrowingTable {
  static final int ABSENT = 0;

  /** A value's bits from here up tell how much work it saves, on a logarithmic scale. */
  static final int WORTH_SHIFT = 24;

  /** Two keys, then both values in one word, so that a look-up mostly reads one cache line. */
  private static final int BUCKET = 3;

  private static final int VALUES = 2;

  PositionTable(long maxBytes) {
    super(BUCKET, maxBytes);
  }

  int get(long key) {
    int at = bucketOf(hash(key));
    long values = words[at + VALUES];
    int newest = words[at + 1] == key ? (int) (values >>> Integer.SIZE) : ABSENT;
    return words[at] == key ? (int) values : newest;
  }

  void put(long key, int value) {
    makeRoom();
    store(key, value);
  }

  private void store(long key, int value) {
    int at = bucketOf(hash(key));
    int kept = (int) words[at + VALUES];
    int newest = (int) (words[at + VALUES] >>> Integer.SIZE);
    if (words[at] == key) {
      kept = value;
    } else if (value >= kept) {
      words[at + 1] = words[at];
      newest = kept;
      words[at] = key;
      kept = value;
    } else {
      words[at + 1] = key;
      newest = value;
    }
    words[at + VALUES] = (long) newest << Integer.SIZE | kept;
  }

  private static long hash(long key) {
    return (key ^ (key >>> 29)) * SplitMix.GAMMA;
  }

  @Override
  protected void copyBucket(long[] old, int bucket) {
    for (int entry = 0; entry < 2; entry++) {
      int value = (int) (old[bucket + VALUES] >>> (entry * Integer.SIZE));
      if (value != ABSENT) {
        store(old[bucket + entry], value);
      }
    }
  }
}
