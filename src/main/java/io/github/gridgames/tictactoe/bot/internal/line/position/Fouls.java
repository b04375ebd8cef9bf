package io.github.gridgames.tictactoe.bot.internal.line.position;

/**
 * What a cell's four {@link Shapes} alone say of Black's fouls at renju. That settles all but the
 * double three, whose threes may not be real.
 */
final class Fouls {
  static final int LEGAL = 0;
  static final int DOUBTFUL = 1;
  static final int FOUL = 2;

  private static final short[] BY_CODE = Shapes.tabulate(Fouls::classify);

  /** Black's {@link Threats} by code. A sure foul threatens nothing. */
  static final short[] THREATS = Shapes.tabulate(Fouls::threat);

  private Fouls() {}

  static int of(int code) {
    return BY_CODE[code];
  }

  private static int classify(int code) {
    if (Threats.classify(code) == Threats.FIVE) {
      return LEGAL;
    }
    if (Shapes.strongestOf(code) == Shapes.FOUL
        || Shapes.count(code, Shapes.FOUR, Shapes.OPEN_FOUR) > 1) {
      return FOUL;
    }
    return Shapes.count(code, Shapes.OPEN_THREE, Shapes.WIDE_THREE) > 1 ? DOUBTFUL : LEGAL;
  }

  /** A double three can be played only if one of its threes is not real. */
  private static int threat(int code) {
    int threat = classify(code) == FOUL ? Threats.NONE : Threats.classify(code);
    return threat == Threats.DOUBLE_THREE ? Threats.OPEN_THREE : threat;
  }
}
