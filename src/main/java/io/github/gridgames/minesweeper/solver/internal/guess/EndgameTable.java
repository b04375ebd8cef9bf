package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.Meter;

/** What {@link Endgame} has learned about sets of layouts, by a 64-bit hash. Not thread-safe. */
final class EndgameTable {
  private static final int MAX_SLOTS = 1 << 21;

  /** A key and a value, and half as much again while the table grows. */
  private static final int PEAK_BYTES_PER_SLOT = 18;

  private final int maxSlots;

  private long[] keys = new long[1 << 8];

  /** The wins if they are exact; the negative of an upper bound if not; 0 in a free slot. */
  private int[] values = new int[keys.length];

  private int used;

  /** Reserves at most half of the memory that is left. */
  EndgameTable(Meter meter) {
    long affordable = Math.min(MAX_SLOTS, meter.memoryLeft() / 2 / PEAK_BYTES_PER_SLOT);
    maxSlots = Math.max(keys.length, Integer.highestOneBit((int) affordable));
    meter.reserve((long) maxSlots * PEAK_BYTES_PER_SLOT);
  }

  int get(long key) {
    return values[slotOf(key)];
  }

  /** A full table only learns more about what it already holds. */
  void put(long key, int value) {
    int slot = slotOf(key);
    if (values[slot] == 0 && 2 * used >= maxSlots) {
      return;
    }
    used += values[slot] == 0 ? 1 : 0;
    keys[slot] = key;
    values[slot] = value;
    if (2 * used > keys.length && keys.length < maxSlots) {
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
