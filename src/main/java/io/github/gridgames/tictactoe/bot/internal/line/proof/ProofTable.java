package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.tictactoe.bot.internal.table.GrowingTable;

/**
 * What a {@link MakerBreakerSearch} has settled, by 63-bit keys. A bucket is a key, whose lowest
 * bit is replaced by the result, and a zone.
 */
final class ProofTable extends GrowingTable {
  static final int MISSING = -1;

  ProofTable(long maxBytes) {
    super(2, maxBytes);
  }

  /** The place of the key's entry, or {@link #MISSING}. */
  int find(long key) {
    int at = bucketOf(key);
    return (words[at] ^ key) >>> 1 == 0 ? at : MISSING;
  }

  boolean attackerWins(int place) {
    return (words[place] & 1) != 0;
  }

  long zone(int place) {
    return words[place + 1];
  }

  void store(long key, boolean attackerWins, long zone) {
    makeRoom();
    put((key & ~1L) | (attackerWins ? 1 : 0), zone);
  }

  @Override
  protected void copyBucket(long[] old, int bucket) {
    if (old[bucket] != 0) {
      put(old[bucket], old[bucket + 1]);
    }
  }

  private void put(long entry, long zone) {
    int at = bucketOf(entry);
    words[at] = entry;
    words[at + 1] = zone;
  }
}
