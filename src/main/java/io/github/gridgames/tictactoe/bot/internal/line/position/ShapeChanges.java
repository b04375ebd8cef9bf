package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;

/**
 * What a new mark does to the {@link Shapes} of its neighbors along one line. That depends only on
 * the stretch of twice the reach to either side, and a search meets the same few again and again,
 * so they are cached. Not thread-safe.
 */
final class ShapeChanges {
  /** An entry begins with both sides' stretches. */
  private static final int KEY_WORDS = 2;

  /** How many words hold the changes along a line. */
  final int words;

  private final Shapes shapes;
  private final int reach;
  private final int entries;
  private final long[] cache;

  ShapeChanges(Shapes shapes, long cacheBytes) {
    this.shapes = shapes;
    reach = shapes.rule().reach();
    words = (2 * reach + Long.BYTES - 1) / Long.BYTES;
    entries = (int) Math.max(1, cacheBytes / Long.BYTES / (KEY_WORDS + words));
    cache = new long[entries * (KEY_WORDS + words)];
  }

  /** Where the changes are, until the next call, for stretches with the new mark in the middle. */
  int find(long ofX, long ofO) {
    long hash = (ofX * SplitMix.GAMMA + ofO) * SplitMix.GAMMA;
    int at = (int) (((hash >>> Integer.SIZE) * entries) >>> Integer.SIZE) * (KEY_WORDS + words);
    if (cache[at] != ofX || cache[at + 1] != ofO) {
      compute(ofX, ofO, at);
    }
    return at + KEY_WORDS;
  }

  /** A byte for each of eight neighbors, with the bits that flip in its pair of shapes. */
  long word(int at) {
    return cache[at];
  }

  /** How far ahead of the mark a neighbor is. They count from the farthest behind it. */
  int distanceOf(int neighbor) {
    return neighbor - reach + (neighbor < reach ? 0 : 1);
  }

  private void compute(long ofX, long ofO, int at) {
    cache[at] = ofX;
    cache[at + 1] = ofO;
    Arrays.fill(cache, at + KEY_WORDS, at + KEY_WORDS + words, 0);
    long withoutMark = ~(1L << (2 * reach));
    for (int neighbor = 0; neighbor < 2 * reach; neighbor++) {
      int from = reach + distanceOf(neighbor);
      if (((ofX | ofO) & (1L << (from + reach))) == 0) {
        long flips =
            shapesAt(ofX, ofO, from) ^ shapesAt(ofX & withoutMark, ofO & withoutMark, from);
        cache[at + KEY_WORDS + neighbor / Long.BYTES] |= flips << (neighbor * Byte.SIZE);
      }
    }
  }

  private int shapesAt(long ofX, long ofO, int from) {
    int inReach = (2 << (2 * reach)) - 1;
    return shapes.of((int) (ofX >>> from) & inReach, (int) (ofO >>> from) & inReach);
  }
}
