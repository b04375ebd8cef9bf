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
    int at = bucketOf(key);
    words[at] = (key & ~1L) | (attackerWins ? 1 : 0);
    words[at + 1] = zone;
  }
}
