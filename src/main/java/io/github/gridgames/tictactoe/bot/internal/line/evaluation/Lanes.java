package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

/**
 * Arithmetic on four 16-bit numbers in one {@code long}, as Java 17 has no other way to work on
 * short vectors. Lanes may be negative: the whole is their sum, each times a power of 2^16.
 */
final class Lanes {
  static final int COUNT = 4;
  static final int BITS = 16;

  /** Added to every lane, it keeps a negative one from borrowing, and clears just its top bit. */
  static final long BIAS = 0x8000_8000_8000_8000L;

  static final long EVEN = 0x0000_FFFF_0000_FFFFL;

  private Lanes() {}

  /** Takes the {@link #BIAS} off, and makes the negative lanes 0. */
  static long rectified(long biased) {
    long signs = biased & BIAS;
    return biased & (signs - (signs >>> (BITS - 1)));
  }

  static int get(long lanes, int lane) {
    return (short) (((lanes + BIAS) ^ BIAS) >>> (lane * BITS));
  }
}
