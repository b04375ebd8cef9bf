package io.github.gridgames.tictactoe.bot.internal.search;

/**
 * A transposition table: what a search has learned about positions, by their 64-bit keys. It starts
 * small and grows to a limit, so a tiny search pays for a tiny table. Not thread-safe.
 */
public final class TranspositionTable {
  public static final long MISSING = 0;

  private static final int FIRST_SLOTS = 1 << 8;

  /** Growing stops the search for a moment, so large steps are few, and the last is 16 MB. */
  private static final int MAX_SLOTS = 1 << 20;

  private static final int LOWER_BOUND = 1;
  private static final int UPPER_BOUND = 2;

  /** Pairs of a key and an entry; two pairs in a row make a bucket. */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int used;

  public long find(long key) {
    int at = bucket(key);
    if (slots[at] == key && slots[at + 1] != MISSING) {
      return slots[at + 1];
    }
    return slots[at + 2] == key ? slots[at + 3] : MISSING;
  }

  /** Keeps the result of searching a position within the window from alpha to beta. */
  public void store(long key, int depth, int score, int alpha, int beta, int move) {
    int bounds = (score > alpha ? LOWER_BOUND : 0) | (score < beta ? UPPER_BOUND : 0);
    put(key, ((long) (move + 1) << 32) | ((score & 0xFFFFL) << 16) | ((long) depth << 2) | bounds);
    if (used > slots.length / 4 && slots.length < 2 * MAX_SLOTS) {
      grow();
    }
  }

  /** Whether the entry answers a search of this depth and window, by its {@link #score}. */
  public static boolean settles(long entry, int depth, int alpha, int beta) {
    boolean lower = (entry & LOWER_BOUND) != 0;
    boolean upper = (entry & UPPER_BOUND) != 0;
    int score = score(entry);
    return depth(entry) >= depth
        && ((lower && upper) || (lower && score >= beta) || (upper && score <= alpha));
  }

  public static int score(long entry) {
    return (short) (entry >>> 16);
  }

  /** The best move found, or -1. */
  public static int move(long entry) {
    return (int) (entry >>> 32) - 1;
  }

  private static int depth(long entry) {
    return (int) (entry & 0xFFFF) >>> 2;
  }

  /** A bucket's first pair keeps the deepest result, and its second the latest. */
  private void put(long key, long entry) {
    int at = bucket(key);
    if (slots[at] != key && depth(slots[at + 1]) > depth(entry)) {
      at += 2;
    } else if (slots[at] != key && slots[at + 1] != MISSING) {
      write(at + 2, slots[at], slots[at + 1]);
    }
    write(at, key, entry);
  }

  private void write(int at, long key, long entry) {
    used += slots[at + 1] == MISSING ? 1 : 0;
    slots[at] = key;
    slots[at + 1] = entry;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 4];
    used = 0;
    for (int at = 0; at < old.length; at += 2) {
      if (old[at + 1] != MISSING) {
        put(old[at], old[at + 1]);
      }
    }
  }

  private int bucket(long key) {
    return ((int) key << 2) & (slots.length - 1);
  }
}
