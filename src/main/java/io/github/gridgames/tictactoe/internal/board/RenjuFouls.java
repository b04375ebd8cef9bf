package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import java.util.Arrays;

/**
 * Judges a move of Black, who is X, by the RIF rules. The answer can depend on stones far away, so
 * it cannot be cached by the point's lines.
 */
public final class RenjuFouls implements Stones {
  /** What a black stone makes: the first of these that applies. */
  public enum StoneShape {
    FIVE,
    OVERLINE,
    DOUBLE_FOUR,
    DOUBLE_THREE,
    PLAIN
  }

  // Stripes across a large board make the recursion exponential. Past either limit, what looks
  // like a double three counts as one.
  private static final int MAX_DEPTH = 64;
  private static final int MAX_TRIES = 4096;

  private final Stones position;

  /** The black stones that the recursion has put down. */
  private int[] added = {};

  private int tries;

  private RenjuFouls(Stones position) {
    this.position = position;
  }

  /** Whether Black may not play on the point. What the point itself holds is not read. */
  public static boolean isFoul(Stones stones, int row, int col) {
    StoneShape shape = shapeAt(stones, row, col);
    return shape != StoneShape.FIVE && shape != StoneShape.PLAIN;
  }

  /** What a black stone on the point would make. What the point itself holds is not read. */
  public static StoneShape shapeAt(Stones stones, int row, int col) {
    return new RenjuFouls(stones).judge(stones, row, col);
  }

  /** The position with the added stones. */
  @Override
  public int codeAt(int row, int col) {
    for (int stone : added) {
      if (stone == key(row, col)) {
        return X;
      }
    }
    return position.codeAt(row, col);
  }

  private StoneShape judge(Stones stones, int row, int col) {
    boolean overline = false;
    int fours = 0;
    int apparentThrees = 0;
    for (int direction = 0; direction < Runs.DIRECTIONS.length; direction++) {
      int line = RenjuLine.read(stones, row, col, Runs.DIRECTIONS[direction]);
      int run = RenjuLine.run(line);
      if (run == 5) {
        return StoneShape.FIVE;
      }
      overline |= run > 5;
      fours += RenjuLine.fours(line);
      apparentThrees |= RenjuLine.straightFourPoints(line) == 0 ? 0 : 1 << direction;
    }
    if (overline) {
      return StoneShape.OVERLINE;
    }
    if (fours >= 2) {
      return StoneShape.DOUBLE_FOUR;
    }
    return Integer.bitCount(apparentThrees) >= 2 && hasTwoRealThrees(row, col, apparentThrees)
        ? StoneShape.DOUBLE_THREE
        : StoneShape.PLAIN;
  }

  /** Takes a bit for each direction that looks like a three. */
  private boolean hasTwoRealThrees(int row, int col, int directions) {
    int[] before = added;
    tries = before.length == MAX_DEPTH ? MAX_TRIES + 1 : tries + 1;
    if (tries > MAX_TRIES) {
      return true;
    }
    added = Arrays.copyOf(before, before.length + 1);
    added[before.length] = key(row, col);
    int threes = 0;
    for (int left = directions;
        threes < 2 && threes + Integer.bitCount(left) >= 2;
        left &= left - 1) {
      threes += isRealThree(row, col, Runs.DIRECTIONS[Integer.numberOfTrailingZeros(left)]) ? 1 : 0;
    }
    added = before;
    return threes == 2 || tries > MAX_TRIES;
  }

  /** A three is real if a move that is neither a foul nor a five makes it a straight four. */
  private boolean isRealThree(int row, int col, Cell direction) {
    int points = RenjuLine.straightFourPoints(RenjuLine.read(this, row, col, direction));
    for (; points != 0; points &= points - 1) {
      int step = Integer.numberOfTrailingZeros(points) - RenjuLine.CENTER;
      int fourRow = row + step * direction.row();
      int fourCol = col + step * direction.col();
      if (judge(this, fourRow, fourCol) == StoneShape.PLAIN) {
        return true;
      }
    }
    return false;
  }

  private static int key(int row, int col) {
    return (row << Short.SIZE) + col;
  }
}
