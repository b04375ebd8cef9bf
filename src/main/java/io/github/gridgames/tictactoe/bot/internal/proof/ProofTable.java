package io.github.gridgames.tictactoe.bot.internal.proof;

/**
 * What a {@link MakerBreakerSearch} has settled, by 64-bit keys. It grows to 64 MB, then
 * overwrites.
 */
public final class ProofTable {
  public static final int MISSING = -1;

  private static final int MAX_SLOTS = 1 << 22;

  /** Pairs of a key, whose lowest bit is replaced by the result, and a zone. */
  private long[] slots = new long[2 << 8];

  private int stores;

  /** The place of the key's entry, or {@link #MISSING}. */
  public int find(long key) {
    int at = placeOf(key);
    return (slots[at] ^ key) >>> 1 == 0 ? at : MISSING;
  }

  public boolean attackerWins(int place) {
    return (slots[place] & 1) != 0;
  }

  long zone(int place) {
    return slots[place + 1];
  }

  public void store(long key, boolean attackerWins, long zone) {
    if (++stores > slots.length / 4 && slots.length < 2 * MAX_SLOTS) {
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
