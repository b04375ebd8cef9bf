package io.github.gridgames.tictactoe.bot.internal.line.position;

/** What a mark in an empty cell would threaten, all four lines taken together; weakest first. */
public final class Threats {
  public static final int NONE = 0;
  public static final int OPEN_THREE = 1;
  static final int DOUBLE_THREE = 2;
  public static final int FOUR = 3;

  /** A four that also builds on another line, and so may lead to more. */
  public static final int FOUR_PLUS = 4;

  public static final int FOUR_THREE = 5;

  /** An open four or two fours, which one block cannot stop. */
  public static final int WINNING_FOUR = 6;

  public static final int FIVE = 7;
  public static final int COUNT = 8;

  /** For a side that has no fouls. */
  static final short[] BY_CODE = Shapes.tabulate(Threats::classify);

  /** Where marks fall, only fives count: the next cell of any other threat may be out of reach. */
  static final class UnderGravity {
    static final short[] BY_CODE = Shapes.tabulate(code -> classify(code) == FIVE ? FIVE : NONE);

    private UnderGravity() {}
  }

  private Threats() {}

  /** The code holds the four lines' {@link Shapes}. */
  static int classify(int code) {
    if (Shapes.count(code, Shapes.FIVE, Shapes.FIVE) > 0) {
      return FIVE;
    }
    int fours = Shapes.count(code, Shapes.FOUR, Shapes.OPEN_FOUR);
    int threes = Shapes.count(code, Shapes.OPEN_THREE, Shapes.WIDE_THREE);
    if (fours == 0) {
      return Math.min(threes, DOUBLE_THREE);
    }
    if (fours > 1 || Shapes.count(code, Shapes.OPEN_FOUR, Shapes.OPEN_FOUR) > 0) {
      return WINNING_FOUR;
    }
    boolean builds = Shapes.count(code, Shapes.OPEN_TWO, Shapes.THREE) > 0;
    return threes > 0 ? FOUR_THREE : builds ? FOUR_PLUS : FOUR;
  }
}
