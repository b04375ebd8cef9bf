package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.SplitMix;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/**
 * What a mark in an empty cell would make along one line. The names are gomoku's and hold for any
 * k: a "five" is a line, a "four" lacks one mark, a "three" two. An open shape can become the next
 * open shape, and an open four has two ways to five. Results are cached. Not thread-safe.
 */
public final class Shapes {
  static final int DEAD = 0;
  static final int ONE = 1;
  static final int OPEN_ONE = 2;
  public static final int TWO = 3;
  public static final int OPEN_TWO = 4;
  static final int BROAD_TWO = 5;
  static final int WIDE_TWO = 6;
  public static final int THREE = 7;
  public static final int OPEN_THREE = 8;
  static final int WIDE_THREE = 9;
  public static final int FOUR = 10;
  static final int OPEN_FOUR = 11;
  public static final int FIVE = 12;

  /** For Black at renju alone: an overline, or two fours in one line. */
  public static final int FOUL = 13;

  public static final int COUNT = 14;

  /** A shape fits this many bits. */
  public static final int BITS = 4;

  public static final int MASK = (1 << BITS) - 1;

  /** A code is a cell's four shapes, one for each direction. */
  public static final int CODES = 1 << (Position.DIRECTIONS * BITS);

  /** A line is two rows of bits, one for each side, with the cell in the middle; a wall is both. */
  static final int MAX_REACH = 13;

  public static final int SIDE_SHIFT = 2 * MAX_REACH + 2;

  private static final int RESULT_SHIFT = 2 * SIDE_SHIFT;
  private static final long LINE_MASK = (1L << RESULT_SHIFT) - 1;
  private static final int FARTHEST_GRADED = 4;

  private final LineRule rule;
  private final int center;
  private final long[] cache;
  private final int hashShift;
  private final ShapeChanges changes;

  public Shapes(LineRule rule, long cacheBytes) {
    this.rule = rule;
    center = 1 << rule.reach();
    int fitting =
        Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(2, cacheBytes / 3 / Long.BYTES));
    int cacheBits = Math.min(fitting, 4 * rule.reach() + 1);
    cache = new long[1 << cacheBits];
    hashShift = Long.SIZE - cacheBits;
    changes = new ShapeChanges(this, 2L * cache.length * Long.BYTES);
  }

  /**
   * Gives, for each choice of four shapes, its codes in all 24 orders. Tables are filled this way
   * in a fraction of the time that working out every code would take.
   */
  public static void forEachCombination(Consumer<int[]> action) {
    for (int a = 0; a < COUNT; a++) {
      for (int b = 0; b <= a; b++) {
        for (int c = 0; c <= b; c++) {
          for (int d = 0; d <= c; d++) {
            action.accept(permutations(a, b, c, d));
          }
        }
      }
    }
  }

  private static int[] permutations(int a, int b, int c, int d) {
    int[] codes = new int[24];
    int count = 0;
    // Every order is a rotation of one of the six that end with d.
    for (int code :
        new int[] {
          code(a, b, c, d),
          code(a, c, b, d),
          code(b, a, c, d),
          code(b, c, a, d),
          code(c, a, b, d),
          code(c, b, a, d)
        }) {
      int twice = code * CODES + code;
      for (int shift = 0; shift < Position.DIRECTIONS * BITS; shift += BITS) {
        codes[count++] = (twice >>> shift) & (CODES - 1);
      }
    }
    return codes;
  }

  private static int code(int a, int b, int c, int d) {
    return (((((a << BITS) | b) << BITS) | c) << BITS) | d;
  }

  /** A bit for each of up to eight shapes that is at least so strong, up to an open three. */
  static int atLeast(int codes, int weakest) {
    // A shape from 8 up has its top bit set already; the carry takes the weakest one up to 8.
    return (((codes & 0x77777777) + 0x11111111 * (OPEN_THREE - weakest)) | codes) & 0x88888888;
  }

  /** How many of a code's shapes are at least so strong, up to an open three. */
  public static int countFrom(int code, int weakest) {
    return Integer.bitCount(atLeast(code, weakest));
  }

  public static int strongestOf(int code) {
    int strongest = DEAD;
    for (int left = code; left != 0; left >>>= BITS) {
      strongest = Math.max(strongest, left & MASK);
    }
    return strongest;
  }

  /** A byte for each code, by a function that ignores the order of the directions. */
  static byte[] tabulate(IntUnaryOperator function) {
    byte[] table = new byte[CODES];
    forEachCombination(
        codes -> {
          byte value = (byte) function.applyAsInt(codes[0]);
          for (int code : codes) {
            table[code] = value;
          }
        });
    return table;
  }

  public LineRule rule() {
    return rule;
  }

  ShapeChanges changes() {
    return changes;
  }

  static long lineOf(long bitsOfX, long bitsOfO) {
    return bitsOfX | (bitsOfO << SIDE_SHIFT);
  }

  /** X's shape, with O's in the bits above it. */
  public int of(long line) {
    // The middle bit is free, and setting it tells an entry from an unused slot.
    long key = line | center;
    int slot = (int) ((key * SplitMix.GAMMA) >>> hashShift);
    long entry = cache[slot];
    if ((entry & LINE_MASK) != key) {
      entry = key | ((long) compute(line) << RESULT_SHIFT);
      cache[slot] = entry;
    }
    return (int) (entry >>> RESULT_SHIFT);
  }

  /** The weakest shape that empty space does not have. */
  int weakestWithCompany() {
    return rule.k() > FARTHEST_GRADED + 1 ? OPEN_ONE : TWO;
  }

  private int compute(long line) {
    int first = (int) line & ((1 << SIDE_SHIFT) - 1);
    int second = (int) (line >>> SIDE_SHIFT);
    return shape((first & ~second) | center, second, Position.X)
        | (shape((second & ~first) | center, first, Position.O) << BITS);
  }

  private int shape(int own, int blocked, int side) {
    if (rule.hasFouls(side) && run(own) > rule.k()) {
      return FOUL;
    }
    int fewest = Integer.MAX_VALUE;
    int gaps = 0;
    for (int from = rule.reach() - rule.k() + 1; from <= rule.reach(); from++) {
      int window = ((1 << rule.k()) - 1) << from;
      boolean overlong =
          rule.isExactFor(side) && (((window << 1) | (window >>> 1)) & ~window & own) != 0;
      int missing = Integer.bitCount(window & ~own);
      if ((window & blocked) == 0 && !overlong && missing <= fewest) {
        gaps = (missing < fewest ? 0 : gaps) | (window & ~own);
        fewest = missing;
      }
    }
    // Under four in a row, empty space would count as twos and swamp the evaluation.
    if (fewest >= FARTHEST_GRADED || (fewest == 3 && rule.k() == 4)) {
      return farShape(fewest, gaps);
    }
    if (fewest <= 1) {
      return fewest == 0 ? FIVE : four(gaps, side);
    }
    return fewest == 2 ? three(own, blocked, gaps, side) : two(own, blocked, gaps, side);
  }

  /** The length of the unbroken run through the cell. */
  private int run(int own) {
    return Integer.numberOfTrailingZeros(~(own >>> rule.reach()))
        + Integer.numberOfLeadingZeros(~(own << (Integer.SIZE - rule.reach())));
  }

  /** Two ways to five are one four only if they are the ends of an unbroken run. */
  private int four(int gaps, int side) {
    if (Integer.bitCount(gaps) == 1) {
      return FOUR;
    }
    boolean straight = gaps == Integer.lowestOneBit(gaps) * ((1 << rule.k()) + 1);
    return straight || !rule.hasFouls(side) ? OPEN_FOUR : FOUL;
  }

  /** Under a large k, having company in a line is what tells a better cell from a worse. */
  private int farShape(int missing, int gaps) {
    if (missing == Integer.MAX_VALUE) {
      return DEAD;
    }
    boolean lonely = rule.k() > FARTHEST_GRADED + 1 && missing == rule.k() - 1;
    return Integer.bitCount(gaps) > missing && !lonely ? OPEN_ONE : ONE;
  }

  private int three(int own, int blocked, int gaps, int side) {
    int ways = waysTo(OPEN_FOUR, OPEN_FOUR, own, blocked, gaps, side);
    return ways == 0 ? THREE : ways == 1 ? OPEN_THREE : WIDE_THREE;
  }

  private int two(int own, int blocked, int gaps, int side) {
    return switch (waysTo(OPEN_THREE, WIDE_THREE, own, blocked, gaps, side)) {
      case 0 -> TWO;
      case 1, 2 -> OPEN_TWO;
      case 3 -> BROAD_TWO;
      default -> WIDE_TWO;
    };
  }

  private int waysTo(int lowest, int highest, int own, int blocked, int gaps, int side) {
    int ways = 0;
    for (int left = gaps; left != 0; left &= left - 1) {
      int next = shape(own | Integer.lowestOneBit(left), blocked, side);
      ways += next >= lowest && next <= highest ? 1 : 0;
    }
    return ways;
  }
}
