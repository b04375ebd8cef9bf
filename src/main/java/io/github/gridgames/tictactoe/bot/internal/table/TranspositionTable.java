package io.github.gridgames.tictactoe.bot.internal.table;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/**
 * What searches have learned about positions, by keys that look random. Wins are kept as counted
 * from their own position, so entries hold under any root. Not thread-safe.
 */
public final class TranspositionTable extends GrowingTable {
  public static final long MISSING = 0;

  /** The depth of a result that no horizon has touched. */
  public static final int EXACT = 1 << 13;

  /** Deeper than any search goes. */
  private static final int PROVED = EXACT / 8;

  /** Two pairs of a key and an entry. */
  private static final int BUCKET = 4;

  private static final int LOWER_BOUND = 1;
  private static final int UPPER_BOUND = 2;
  private static final int MOVE_MASK = (1 << 24) - 1;
  private static final int AGE_SHIFT = 56;

  private long age;

  public TranspositionTable(long maxBytes) {
    super(BUCKET, maxBytes);
  }

  /** From now on, what is stored pushes out what was stored before, however deep. */
  public void newSearch() {
    age += 1L << AGE_SHIFT;
  }

  public long find(long key) {
    int at = bucketOf(key);
    if (words[at] == key && words[at + 1] != MISSING) {
      return words[at + 1];
    }
    return words[at + 2] == key ? words[at + 3] : MISSING;
  }

  /** Keeps the result of searching a position within the window from alpha to beta. */
  public void store(long key, int ply, int depth, int score, int alpha, int beta, int move) {
    int bounds = (score > alpha ? LOWER_BOUND : 0) | (score < beta ? UPPER_BOUND : 0);
    long kept = Scores.shifted(score, ply) & 0xFFFFL;
    makeRoom();
    put(key, age | ((long) (move + 1) << 32) | (kept << 16) | ((long) depth << 2) | bounds);
  }

  /** Keeps a proof that the position is worth at least a win. It holds at any depth. */
  public void storeWin(long key, int ply, int score, int move) {
    long known = find(key);
    if (!provesWin(known) || score(known, ply) <= score) {
      store(key, ply, PROVED, score, score - 1, score, move);
    }
  }

  /** Keeps a proof that the position is worth at most a loss. */
  public void storeLoss(long key, int ply, int score, int move) {
    store(key, ply, PROVED, score, score, score + 1, move);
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
  public static int improve(long entry, int estimate) {
    int score = score(entry, 0);
    return !Scores.isDecided(score) && settles(entry, 0, 0, estimate, estimate) ? score : estimate;
  }

  public static boolean provesWin(long entry) {
    return (entry & LOWER_BOUND) != 0 && Scores.isWin(score(entry, 0));
  }

  public static boolean provesLoss(long entry) {
    return (entry & UPPER_BOUND) != 0 && Scores.isLoss(score(entry, 0));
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
    int at = bucketOf(key);
    long first = words[at + 1];
    if (words[at] != key && depth(first) > depth(entry) && (first ^ age) >>> AGE_SHIFT == 0) {
      at += 2;
    } else if (words[at] != key && first != MISSING) {
      write(at + 2, words[at], first);
    }
    write(at, key, entry);
  }

  private void write(int at, long key, long entry) {
    words[at] = key;
    words[at + 1] = entry;
  }

  @Override
  protected void copyBucket(long[] old, int bucket) {
    for (int at = bucket; at < bucket + BUCKET; at += 2) {
      if (old[at + 1] != MISSING) {
        put(old[at], old[at + 1]);
      }
    }
  }
}
