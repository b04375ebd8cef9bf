package io.github.gridgames.tictactoe.bot.internal.line.proof;

/**
 * What a {@link MakerBreakerSearch} has settled, by 63-bit keys. It grows to a limit, then
 * overwrites.
 */
final class ProofTable {
  static final int MISSING = -1;

  private static final int MAX_SLOTS = 1 << 22;

  /** A slot's 16 bytes, and its share of the table that it is copied from. */
  private static final int BYTES_PER_SLOT = 20;

  /** Pairs of a key, whose lowest bit is replaced by the result, and a zone. */
  private long[] slots;

  private final int maxSlots;
  private int stores;

  ProofTable(long maxBytes) {
    maxSlots =
        Integer.highestOneBit((int) Math.max(1, Math.min(MAX_SLOTS, maxBytes / BYTES_PER_SLOT)));
    int first = maxSlots;
    while (first > 1 << 9) {
      first /= 4;
    }
    slots = new long[2 * first];
  }

  /** The place of the key's entry, or {@link #MISSING}. */
  int find(long key) {
    int at = placeOf(key);
    return (slots[at] ^ key) >>> 1 == 0 ? at : MISSING;
  }

  boolean attackerWins(int place) {
    return (slots[place] & 1) != 0;
  }

  long zone(int place) {
    return slots[place + 1];
  }

  void store(long key, boolean attackerWins, long zone) {
    if (++stores > slots.length / 4 && slots.length < 2 * maxSlots) {
      long[] old = slots;
      slots = new long[4 * old.length];
      for (int at = 0; at < old.length; at += 2) {
        put(old[at], old[at + 1]);
      }
    }
    put((key & ~1L) | (attackerWins ? 1 : 0), zone);
  }

  private void put(long entry, long zone) {
    slots[placeOf(entry)] = entry;
    slots[placeOf(entry) + 1] = zone;
  }

  private int placeOf(long key) {
    return (int) key & (slots.length - 2);
  }
}
