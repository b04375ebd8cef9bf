package io.github.gridgames.tictactoe.bot.internal.table;

/**
 * The buckets of a hash table that may forget. It starts small and grows as it fills, so a tiny
 * search pays for a tiny table. Not thread-safe.
 */
public abstract class GrowingTable {
  private static final int GROWTH = 4;
  private static final int MOST_FIRST_BUCKETS = 1 << 8;
  private static final int MOST_WORDS = 1 << 30;

  protected long[] words;

  private final int bucketWords;
  private int buckets;
  private int mostBuckets;

  /** How many more entries may come before the table grows. */
  private int room;

  /** The limit also covers the smaller table that the largest is copied from. */
  protected GrowingTable(int bucketWords, long maxBytes) {
    this.bucketWords = bucketWords;
    long mostWords = Math.min(MOST_WORDS, maxBytes / Long.BYTES / (GROWTH + 1) * GROWTH);
    int fitting = (int) Math.max(1, mostWords / bucketWords);
    int factor = 1;
    while (fitting / factor > MOST_FIRST_BUCKETS) {
      factor *= GROWTH;
    }
    buckets = fitting / factor;
    mostBuckets = buckets * factor;
    room = buckets;
    words = new long[buckets * bucketWords];
  }

  /**
   * The first word of the bucket for a hash whose upper half looks random. Buckets keep their order
   * at every size, so growing reads and writes straight through.
   */
  protected final int bucketOf(long hash) {
    return (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * bucketWords;
  }

  /** To be called before each entry is stored. */
  protected final void makeRoom() {
    if (buckets < mostBuckets && --room < 0) {
      grow();
    }
  }

  /**
   * Stores again the entries of the bucket that begins at the given word of the old table. Unless
   * this is overridden, a bucket is one entry, which begins with its hash.
   */
  protected void copyBucket(long[] old, int bucket) {
    if (old[bucket] != 0) {
      System.arraycopy(old, bucket, words, bucketOf(old[bucket]), bucketWords);
    }
  }

  private void grow() {
    long[] old = words;
    try {
      words = new long[GROWTH * old.length];
    } catch (OutOfMemoryError noRoom) {
      // Only this one large array was refused, and the search is sound without it.
      mostBuckets = buckets;
      return;
    }
    buckets *= GROWTH;
    room = buckets;
    for (int bucket = 0; bucket < old.length; bucket += bucketWords) {
      copyBucket(old, bucket);
    }
  }
}
