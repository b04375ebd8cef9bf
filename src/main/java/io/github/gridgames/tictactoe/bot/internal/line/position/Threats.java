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

  private Threats() {}

  /** The code holds the four lines' {@link Shapes}. */
  public static int of(int code) {
    return BY_CODE[code];
  }

  static int classify(int code) {
    int fours = 0;
    int threes = 0;
    int builders = 0;
    for (int line = 0; line < Position.DIRECTIONS; line++) {
      switch (Shapes.at(code, line)) {
        case Shapes.FIVE -> {
          return FIVE;
        }
        case Shapes.OPEN_FOUR -> fours += 2;
        case Shapes.FOUR -> fours++;
        case Shapes.OPEN_THREE, Shapes.WIDE_THREE -> threes++;
        case Shapes.THREE, Shapes.OPEN_TWO, Shapes.BROAD_TWO, Shapes.WIDE_TWO -> builders++;
        default -> {}
      }
    }
    if (fours == 0) {
      return Math.min(threes, DOUBLE_THREE);
    }
    if (fours > 1) {
      return WINNING_FOUR;
    }
    return threes > 0 ? FOUR_THREE : builders > 0 ? FOUR_PLUS : FOUR;
  }
}
