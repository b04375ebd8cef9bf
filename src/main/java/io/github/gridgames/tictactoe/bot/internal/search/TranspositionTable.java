package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.tictactoe.bot.internal.position.Scores;

/**
 * What searches have learned about positions, by their Zobrist keys. It starts small and grows to a
 * limit, so a tiny search pays for a tiny table. Wins are kept as counted from their own position,
 * so entries hold under any root. Not thread-safe.
 */
public final class TranspositionTable {
  public static final long MISSING = 0;

  /** The depth of a result that no horizon has touched. */
  public static final int EXACT = 1 << 13;

  private static final int FIRST_SLOTS = 1 << 8;

  /** Growing stops the search for a moment, so large steps are few, and the last is 16 MB. */
  private static final int MAX_SLOTS = 1 << 20;

  /** A slot's 16 bytes, and its share of the table that it is copied from. */
  private static final int BYTES_PER_SLOT = 20;

  private static final int LOWER_BOUND = 1;
  private static final int UPPER_BOUND = 2;
  private static final int MOVE_MASK = (1 << 24) - 1;
  private static final int AGE_SHIFT = 56;

  private final int maxSlots;

  /** Pairs of a key and an entry; two pairs in a row make a bucket. */
  private long[] slots;

  private int used;
  private long age;

  public TranspositionTable(long maxBytes) {
    maxSlots =
        Integer.highestOneBit((int) Math.max(2, Math.min(MAX_SLOTS, maxBytes / BYTES_PER_SLOT)));
    int first = maxSlots;
    while (first > 2 * FIRST_SLOTS) {
      first /= 4;
    }
    slots = new long[2 * first];
  }

  /** From now on, what is stored pushes out what was stored before, however deep. */
  public void newSearch() {
    age += 1L << AGE_SHIFT;
  }

  public long find(long key) {
    int at = bucket(key);
    if (slots[at] == key && slots[at + 1] != MISSING) {
      return slots[at + 1];
    }
    return slots[at + 2] == key ? slots[at + 3] : MISSING;
  }

  /** Keeps the result of searching a position within the window from alpha to beta. */
  public void store(long key, int ply, int depth, int score, int alpha, int beta, int move) {
    int bounds = (score > alpha ? LOWER_BOUND : 0) | (score < beta ? UPPER_BOUND : 0);
    long kept = Scores.shifted(score, ply) & 0xFFFFL;
    put(key, age | ((long) (move + 1) << 32) | (kept << 16) | ((long) depth << 2) | bounds);
    if (used > slots.length / 4 && slots.length < 2 * maxSlots) {
      grow();
    }
  }

  /** Whether the entry answers a search of this depth and window, by its {@link #score}. */
  public static boolean settles(long entry, int ply, int depth, int alpha, int beta) {
    boolean lower = (entry & LOWER_BOUND) != 0;
    boolean upper = (entry & UPPER_BOUND) != 0;
    int score = score(entry, ply);
    return depth(entry) >= depth
        && ((lower && upper) || (lower && score >= beta) || (upper && score <= alpha));
  }

  /**
   * The entry's score, if that is no win or loss and shows the estimate wrong; else the estimate.
   */
  static int improve(long entry, int estimate) {
    int score = score(entry, 0);
    return !Scores.isDecided(score) && settles(entry, 0, 0, estimate, estimate) ? score : estimate;
  }

  static boolean provesWin(long entry) {
    return (entry & LOWER_BOUND) != 0 && Scores.isWin(score(entry, 0));
  }

  public static int score(long entry, int ply) {
    return Scores.shifted((short) (entry >>> 16), -ply);
  }

  /** The best move found, or -1. */
  public static int move(long entry) {
    return ((int) (entry >>> 32) & MOVE_MASK) - 1;
  }

  public static int depth(long entry) {
    return (int) (entry & 0xFFFF) >>> 2;
  }

  /** A bucket's first pair keeps the deepest result of this search, and its second the latest. */
  private void put(long key, long entry) {
    int at = bucket(key);
    long first = slots[at + 1];
    if (slots[at] != key && depth(first) > depth(entry) && (first ^ age) >>> AGE_SHIFT == 0) {
      at += 2;
    } else if (slots[at] != key && first != MISSING) {
      write(at + 2, slots[at], first);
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
