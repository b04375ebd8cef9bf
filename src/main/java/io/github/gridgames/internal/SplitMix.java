package io.github.gridgames.internal;

import java.security.SecureRandom;

/**
 * The SplitMix64 generator. The JDK does not promise its own generators' output, and seeded layouts
 * must repeat for good: docs/minesweeper-formats.md specifies this class, so its results may never
 * change. Not thread-safe.
 */
public final class SplitMix {
  /** The fraction of the golden ratio. A product with it spreads keys over the high bits. */
  public static final long GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  /** The seed is scrambled first, so that no two seeds give shifted copies of one stream. */
  public SplitMix(long seed) {
    state = mix(seed);
  }

  /** A seed that nobody can foretell, even from other random numbers that the app shows. */
  public static long freshSeed() {
    return new SecureRandom().nextLong();
  }

  /** The stream with the given number among those of one seed. */
  public static SplitMix stream(long seed, long number) {
    return new SplitMix(hash(seed) + number);
  }

  /** Random-looking bits for a number, and never the same for two. */
  public static long hash(long value) {
    return mix((value + 1) * GAMMA);
  }

  public long nextLong() {
    state += GAMMA;
    return mix(state);
  }

  /** A number from 0 to {@code bound - 1}. The remainder's bias is below 2^-32 for any int. */
  public int nextInt(int bound) {
    return (int) ((nextLong() >>> 1) % bound);
  }

  /** A number from 0 up to, but not including, 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /** Moves a uniform sample of {@code values[0..size)} to its first {@code count} places. */
  public void sampleToFront(int[] values, int size, int count) {
    for (int i = 0; i < count; i++) {
      int pick = i + nextInt(size - i);
      int displaced = values[i];
      values[i] = values[pick];
      values[pick] = displaced;
    }
  }

  private static long mix(long value) {
    long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
