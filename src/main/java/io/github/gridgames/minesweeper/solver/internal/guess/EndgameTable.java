package io.github.gridgames.minesweeper.solver.internal.guess;

/** What {@link Endgame} has learned about sets of layouts, by a 64-bit hash. Not thread-safe. */
final class EndgameTable {
  private static final int MAX_SLOTS = 1 << 21;

  private long[] keys = new long[1 << 8];

  /** The wins if they are exact; the negative of an upper bound if not; 0 in a free slot. */
  private int[] values = new int[keys.length];

  private int used;

  int get(long key) {
    return values[slotOf(key)];
  }

  /** A full table only learns more about what it already holds. */
  void put(long key, int value) {
    int slot = slotOf(key);
    if (values[slot] == 0 && 2 * used >= MAX_SLOTS) {
      return;
    }
    used += values[slot] == 0 ? 1 : 0;
    keys[slot] = key;
    values[slot] = value;
    if (2 * used > keys.length && keys.length < MAX_SLOTS) {
      grow();
    }
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldValues = values;
    keys = new long[2 * oldKeys.length];
    values = new int[keys.length];
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldValues[old] != 0) {
        int slot = slotOf(oldKeys[old]);
        keys[slot] = oldKeys[old];
        values[slot] = oldValues[old];
      }
    }
  }

  private int slotOf(long key) {
    int slot = (int) key & (keys.length - 1);
    while (values[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }
}
