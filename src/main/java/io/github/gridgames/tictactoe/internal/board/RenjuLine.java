package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;

/**
 * Renju's shapes on one line through a new black stone. A line is an int: the low half has a bit
 * for each black stone and the high half one for each empty point, with the new stone at bit {@link
 * #CENTER}. Five points each way hold any five through it, and the point that would make it six.
 */
final class RenjuLine {
  static final int CENTER = 5;

  private static final int EMPTY_SHIFT = 16;
  private static final int BLACK_BITS = (1 << EMPTY_SHIFT) - 1;

  private RenjuLine() {}

  /** Reads up to the first white stone or edge each way: nothing beyond can join the new stone. */
  static int read(Stones stones, int row, int col, Cell direction) {
    int line = 1 << CENTER;
    for (int sign = -1; sign <= 1; sign += 2) {
      for (int step = sign; Math.abs(step) <= CENTER; step += sign) {
        int code = stones.codeAt(row + step * direction.row(), col + step * direction.col());
        if (code != Stones.X && code != Stones.EMPTY) {
          break;
        }
        line |= 1 << (CENTER + step + (code == Stones.X ? 0 : EMPTY_SHIFT));
      }
    }
    return line;
  }

  /** The length of the unbroken run through the new stone. */
  static int run(int line) {
    int fromCenter = Integer.numberOfTrailingZeros(~(line >>> CENTER));
    int beforeCenter = Integer.numberOfLeadingZeros(~(line << (Integer.SIZE - CENTER)));
    return fromCenter + beforeCenter;
  }

  /** 0, 1, or 2 as in {@code X.XXX.X}. A straight four has two ways to five, but is one four. */
  static int fours(int line) {
    return isStraightFour(line) ? 1 : waysToFive(line);
  }

  /** A bit for each empty point that would turn a three here into a straight four. */
  static int straightFourPoints(int line) {
    if (blackStones(line) < 3 || run(line) >= 4) {
      return 0;
    }
    int points = 0;
    for (int rest = line >>> EMPTY_SHIFT; rest != 0; rest &= rest - 1) {
      int point = Integer.lowestOneBit(rest);
      points |= isStraightFour(with(line, point)) ? point : 0;
    }
    return points;
  }

  private static boolean isStraightFour(int line) {
    return run(line) == 4 && waysToFive(line) == 2;
  }

  private static int waysToFive(int line) {
    if (blackStones(line) < 4) {
      return 0;
    }
    int ways = 0;
    for (int rest = line >>> EMPTY_SHIFT; rest != 0; rest &= rest - 1) {
      ways += run(with(line, Integer.lowestOneBit(rest))) == 5 ? 1 : 0;
    }
    return ways;
  }

  private static int with(int line, int point) {
    return (line | point) & ~(point << EMPTY_SHIFT);
  }

  private static int blackStones(int line) {
    return Integer.bitCount(line & BLACK_BITS);
  }
}
