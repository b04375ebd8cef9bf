package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;

/**
 * Whole numbers up to 2^500,000, to 13 digits, in one long. Layout counts overflow a double, and
 * scaling them down would round rare layouts to none; here only a true 0 is {@link #ZERO}, which is
 * what makes "safe" a proof. The exponent sits above the mantissa, so larger is larger as a long.
 */
final class WideFloat {
  static final long ZERO = 0;

  private static final double LOG_2 = StrictMath.log(2);
  private static final int BITS = 44;
  private static final long MANTISSA = (1L << BITS) - 1;

  static final long ONE = of(1);

  private WideFloat() {}

  /** For any int from 0 up. */
  static long of(int value) {
    int exponent = Integer.SIZE - Integer.numberOfLeadingZeros(value);
    return ((long) exponent << BITS) | ((long) value << (BITS - exponent));
  }

  static long add(long a, long b) {
    long large = Math.max(a, b);
    long small = Math.min(a, b);
    long exponent = large >>> BITS;
    long gap = Math.min(exponent - (small >>> BITS), BITS);
    long sum = (large & MANTISSA) + ((small & MANTISSA) >>> gap);
    long carry = sum >>> BITS;
    return ((exponent + carry) << BITS) | (sum >>> carry);
  }

  static long multiply(long a, long b) {
    // The top 59 or 60 of the product's 88 bits. A double has 53 of them right, and 44 are kept.
    long product = (long) ((double) (a & MANTISSA) * (double) (b & MANTISSA) * 0x1p-28);
    long full = product >>> 59;
    long exponent = (a >>> BITS) + (b >>> BITS) - 1 + full;
    return product == 0 ? ZERO : (exponent << BITS) | (product >>> (59 - BITS + full));
  }

  /** Returns {@code sum + a * b}. Most groups are one cell, so most factors are 1. */
  static long addProduct(long sum, long a, long b) {
    return add(sum, b == ONE ? a : multiply(a, b));
  }

  /** The products of the numbers in the same places. */
  static long[] products(long[] a, long[] b) {
    long[] products = new long[a.length];
    Arrays.setAll(products, i -> multiply(a[i], b[i]));
    return products;
  }

  /** A place in proportion to its weight. One of zero is never picked, whatever the rounding. */
  static int pick(long[] weights, SplitMix random) {
    int picked = 0;
    long total = ZERO;
    for (int i = 0; i < weights.length; i++) {
      picked = random.nextDouble() < share(weights[i], total) ? i : picked;
      total = add(total, weights[i]);
    }
    return picked;
  }

  /** The share of {@code part} in {@code part + rest}: exactly 0 or 1 only if one of them is 0. */
  static double share(long part, long rest) {
    if (part == ZERO || rest == ZERO) {
      return part == ZERO ? 0 : 1;
    }
    double ratio = (double) (rest & MANTISSA) / (double) (part & MANTISSA);
    double share = 1 / (1 + ratio * powerOfTwo((rest >>> BITS) - (part >>> BITS)));
    return Math.max(Double.MIN_VALUE, Math.min(share, Math.nextDown(1.0)));
  }

  /** It is 0 or infinite past a double's range. TeaVM has no {@code Math.scalb}. */
  private static double powerOfTwo(long exponent) {
    long biased = Math.max(0, Math.min(exponent + Double.MAX_EXPONENT, 0x7FF));
    return Double.longBitsToDouble(biased << 52);
  }

  /** The natural logarithm. */
  static double log(long value) {
    return StrictMath.log((double) (value & MANTISSA) / (1L << BITS))
        + (double) (value >>> BITS) * LOG_2;
  }
}
