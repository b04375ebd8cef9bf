package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.SplitMix;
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

  /** A shape fits this many bits. */
  public static final int BITS = 4;

  static final int MASK = (1 << BITS) - 1;

  /** A code is a cell's four shapes, one for each direction. */
  private static final int CODES = 1 << (Position.DIRECTIONS * BITS);

  /** A line is two rows of bits, one for each side, with the cell in the middle; a wall is both. */
  static final int MAX_REACH = 13;

  private static final int SIDE_SHIFT = 2 * MAX_REACH + 2;
  private static final int RESULT_SHIFT = 2 * SIDE_SHIFT;
  private static final long LINE_MASK = (1L << RESULT_SHIFT) - 1;

  /** A line that lacks so many marks or more is only a one, open or not. */
  private static final int FAR_FROM_FIVE = 4;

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

  /** A function's value for each code. It must ignore the order of the code's four shapes. */
  public static short[] tabulate(IntUnaryOperator function) {
    short[] table = new short[CODES];
    for (int code = 0; code < CODES; code++) {
      // Nearly every value is copied, which spares a new JVM's first move most of the work.
      int earlier = reordered(code);
      table[code] = earlier < code ? table[earlier] : (short) function.applyAsInt(code);
    }
    return table;
  }

  /** A smaller code with the same shapes, or the code itself if there is none. */
  private static int reordered(int code) {
    for (int direction = 0; direction < Position.DIRECTIONS - 1; direction++) {
      int step = at(code, direction + 1) - at(code, direction);
      if (step > 0) {
        return code + (step << (direction * BITS)) - (step << ((direction + 1) * BITS));
      }
    }
    return code;
  }

  /** A code's shape along one direction. */
  public static int at(int code, int direction) {
    return (code >>> (direction * BITS)) & MASK;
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

  /** How many of a code's shapes are in a range, whose ends count too. */
  static int count(int code, int weakest, int strongest) {
    int count = 0;
    for (int left = code; left != 0; left >>>= BITS) {
      count += (left & MASK) >= weakest && (left & MASK) <= strongest ? 1 : 0;
    }
    return count;
  }

  public static int strongestOf(int code) {
    int strongest = DEAD;
    for (int left = code; left != 0; left >>>= BITS) {
      strongest = Math.max(strongest, left & MASK);
    }
    return strongest;
  }

  public LineRule rule() {
    return rule;
  }

  ShapeChanges changes() {
    return changes;
  }

  /** Takes each side's bits along a line. Gives X's shape, with O's in the bits above it. */
  public int of(int ofX, int ofO) {
    // The middle bit is free, and setting it tells an entry from an unused slot.
    long key = (long) ofO << SIDE_SHIFT | ofX | center;
    int slot = (int) ((key * SplitMix.GAMMA) >>> hashShift);
    long entry = cache[slot];
    if ((entry & LINE_MASK) != key) {
      long shapeOfX = shape((ofX & ~ofO) | center, ofO, Position.X);
      long shapeOfO = shape((ofO & ~ofX) | center, ofX, Position.O);
      entry = key | (shapeOfO << BITS | shapeOfX) << RESULT_SHIFT;
      cache[slot] = entry;
    }
    return (int) (entry >>> RESULT_SHIFT);
  }

  /** The weakest shape that empty space does not have. */
  int weakestNearPlay() {
    return rule.k() > FAR_FROM_FIVE + 1 ? OPEN_ONE : TWO;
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
    if (fewest >= FAR_FROM_FIVE || (fewest == 3 && rule.k() == 4)) {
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

  /** A shape far from five. Under a large k it is open only if its line already has a mark. */
  private int farShape(int missing, int gaps) {
    if (missing == Integer.MAX_VALUE) {
      return DEAD;
    }
    boolean alone = rule.k() > FAR_FROM_FIVE + 1 && missing == rule.k() - 1;
    return Integer.bitCount(gaps) > missing && !alone ? OPEN_ONE : ONE;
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
