package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.table.GrowingTable;

/**
 * The estimate of each position that a search has met, packed with two flags. Most positions are
 * met again in each round, and this spares their evaluation, and mostly even the move that leads to
 * them. It keeps only a part of each key, so no proof may rest on it. Not thread-safe.
 */
final class EvaluationCache extends GrowingTable {
  static final int ABSENT = 0;

  /** Set once the mover is known to have no quick chain of fours. */
  static final int NO_CHAIN = 1;

  private static final int THREATENED = 2;
  private static final int PRESENT = 4;
  private static final int FLAG_BITS = 3;
  private static final long VALUE_MASK = (1L << (Short.SIZE + FLAG_BITS)) - 1;

  /** The newer entry of a bucket comes first. */
  private static final int BUCKET = 2;

  EvaluationCache(long maxBytes) {
    super(BUCKET, maxBytes);
  }

  static int of(int estimate, boolean threatened) {
    return (estimate & 0xFFFF) << FLAG_BITS | PRESENT | (threatened ? THREATENED : 0);
  }

  static int estimate(int cached) {
    return (short) (cached >> FLAG_BITS);
  }

  static boolean isThreatened(int cached) {
    return (cached & THREATENED) != 0;
  }

  int get(long key) {
    int at = bucketOf(key);
    long entry = holds(at, key) ? words[at] : holds(at + 1, key) ? words[at + 1] : ABSENT;
    return (int) (entry & VALUE_MASK);
  }

  void put(long key, int cached) {
    makeRoom();
    store((key & ~VALUE_MASK) | cached);
  }

  private void store(long entry) {
    int at = bucketOf(entry);
    words[at + 1] = holds(at, entry) ? words[at + 1] : words[at];
    words[at] = entry;
  }

  private boolean holds(int at, long key) {
    return ((words[at] ^ key) & ~VALUE_MASK) == 0;
  }

  @Override
  protected void copyBucket(long[] old, int bucket) {
    for (int at = bucket + 1; at >= bucket; at--) {
      if (old[at] != ABSENT) {
        store(old[at]);
      }
    }
  }
}
