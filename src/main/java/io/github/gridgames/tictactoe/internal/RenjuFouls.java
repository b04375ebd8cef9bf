package io.github.gridgames.tictactoe.internal;

/**
 * Judges a move of Black, who is X, by the RIF rules. It allocates only where two lines look like
 * threes. The answer can depend on stones far away, so it cannot be cached by the point's lines.
 */
public final class RenjuFouls {
  /** What a black stone makes: the first of these that applies. */
  public enum Shape {
    FIVE,
    OVERLINE,
    DOUBLE_FOUR,
    DOUBLE_THREE,
    PLAIN;

    public boolean isFoul() {
      return this != FIVE && this != PLAIN;
    }
  }

  private RenjuFouls() {}

  /** Whether Black may not play on the point. What the point itself holds is not read. */
  public static boolean isFoul(Stones stones, int row, int col) {
    return shapeAt(stones, row, col).isFoul();
  }

  /** What a black stone on the point would make. What the point itself holds is not read. */
  public static Shape shapeAt(Stones stones, int row, int col) {
    boolean overline = false;
    int fours = 0;
    int apparentThrees = 0;
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      int line = RenjuLine.read(stones, row, col, direction);
      int run = RenjuLine.run(line);
      if (run == 5) {
        return Shape.FIVE;
      }
      overline |= run > 5;
      fours += RenjuLine.fours(line);
      apparentThrees += RenjuLine.straightFourPoints(line) == 0 ? 0 : 1;
    }
    if (overline) {
      return Shape.OVERLINE;
    }
    if (fours >= 2) {
      return Shape.DOUBLE_FOUR;
    }
    return apparentThrees >= 2 && hasTwoRealThrees(stones, row, col)
        ? Shape.DOUBLE_THREE
        : Shape.PLAIN;
  }

  private static boolean hasTwoRealThrees(Stones before, int row, int col) {
    Stones after = (r, c) -> r == row && c == col ? Stones.X : before.codeAt(r, c);
    int threes = 0;
    for (int direction = 0; direction < Direction.COUNT && threes < 2; direction++) {
      threes += isRealThree(after, row, col, direction) ? 1 : 0;
    }
    return threes == 2;
  }

  /** A three is real if a move that is neither a foul nor a five makes it a straight four. */
  private static boolean isRealThree(Stones stones, int row, int col, int direction) {
    int points = RenjuLine.straightFourPoints(RenjuLine.read(stones, row, col, direction));
    for (; points != 0; points &= points - 1) {
      int step = Integer.numberOfTrailingZeros(points) - RenjuLine.CENTER;
      int fourRow = row + step * Direction.down(direction);
      int fourCol = col + step * Direction.right(direction);
      if (shapeAt(stones, fourRow, fourCol) == Shape.PLAIN) {
        return true;
      }
    }
    return false;
  }
}
