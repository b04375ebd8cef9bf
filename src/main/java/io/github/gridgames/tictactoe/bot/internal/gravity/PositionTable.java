package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.internal.Meter;

/**
 * A transposition table from whole 64-bit keys to positive ints. A bucket has two entries: one
 * keeps the value that is worth most, and the other the newest. The table starts tiny and grows as
 * it fills, within the meter's memory. Not thread-safe.
 */
final class PositionTable {
  static final int ABSENT = 0;

  /** A value's bits from here up tell how much work it saves, on a logarithmic scale. */
  static final int WORTH_SHIFT = 24;

  /** Two keys, then both values in one word, so that a look-up mostly reads one cache line. */
  private static final int BUCKET = 3;

  private static final int VALUES = 2;
  private static final int BUCKET_BYTES = BUCKET * Long.BYTES;
  private static final int FIRST_BUCKETS = 1 << 7;
  private static final int MOST_BUCKETS = 1 << 29;
  private static final int BUCKETS_PER_LOOK = 1 << 12;
  private static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

  private Meter meter;
  private long[] words = new long[BUCKET];
  private int buckets = 1;
  private long reserved;

  /** How many more entries may come before the table tries to grow. */
  private long room;

  PositionTable(Meter meter) {
    this.meter = meter;
  }

  /** Counts the table against the memory of another call, or empties it if it does not fit. */
  void moveTo(Meter next) {
    release();
    meter = next;
    if (meter.tryReserve((long) buckets * BUCKET_BYTES)) {
      reserved = (long) buckets * BUCKET_BYTES;
    } else {
      words = new long[BUCKET];
      buckets = 1;
      room = 0;
    }
  }

  /** Stops counting the table against the present call. */
  void release() {
    meter.release(reserved);
    reserved = 0;
  }

  int get(long key) {
    int at = bucketOf(key, buckets);
    long values = words[at + VALUES];
    int newest = words[at + 1] == key ? (int) (values >>> Integer.SIZE) : ABSENT;
    return words[at] == key ? (int) values : newest;
  }

  void put(long key, int value) {
    if (--room < 0) {
      grow();
    }
    store(words, bucketOf(key, buckets), key, value);
  }

  private static void store(long[] words, int at, long key, int value) {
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

  /** Keeps the order of the buckets at every size, so growing reads and writes straight through. */
  private static int bucketOf(long key, int buckets) {
    long hash = (key ^ (key >>> 29)) * SCRAMBLE;
    return (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * BUCKET;
  }

  /**
   * Doubles, so that the pause is a small part of the time spent so far. The old table is needed
   * while the new one fills, so the last step takes all that is left beside it.
   */
  private void grow() {
    long left = meter.memoryLeft() / BUCKET_BYTES;
    long doubled = Math.max(FIRST_BUCKETS, 2L * buckets);
    int size = (int) Math.min(MOST_BUCKETS, 3 * doubled > left + buckets ? left : doubled);
    long bytes = (long) size * BUCKET_BYTES;
    room = size;
    if (size <= buckets || !meter.tryReserve(bytes)) {
      room = buckets;
      return;
    }
    long[] larger = new long[size * BUCKET];
    // When time runs out the rest is forgotten, which a table may always do.
    for (int i = 0; i < buckets && (i % BUCKETS_PER_LOOK != 0 || !meter.isExhausted()); i++) {
      for (int entry = 0; entry < 2; entry++) {
        long key = words[i * BUCKET + entry];
        int value = (int) (words[i * BUCKET + VALUES] >>> (entry * Integer.SIZE));
        if (value != ABSENT) {
          store(larger, bucketOf(key, size), key, value);
        }
      }
    }
    release();
    reserved = bytes;
    words = larger;
    buckets = size;
  }
}
