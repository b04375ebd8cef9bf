package io.github.gridgames.tictactoe.bot.internal.general;

/**
 * What a set counts for, by the marks that it lacks. Those for two to four marks were fitted to the
 * scores and the moves of games at five in a row; the others continue their trend.
 *
 * @param worth what the set adds to its owner's estimate
 * @param toFill how much it urges its owner into its cells, in hundredths of a log of the odds
 * @param toBlock how much it urges the other side
 */
record SetWeights(int worth, int toFill, int toBlock) {
  private static final SetWeights BLOCKED = new SetWeights(0, 0, 0);

  /** It still tells the middle of the board from the edge. */
  private static final SetWeights UNTOUCHED = new SetWeights(0, 17, 0);

  private static final SetWeights[] BY_LACK = {
    BLOCKED, // full, and yet the rules name no winner
    BLOCKED, // the rules are asked about such a set, so no guess is needed
    new SetWeights(260, 230, 280),
    new SetWeights(80, 152, 138),
    new SetWeights(19, 73, 37),
    new SetWeights(5, 36, 12),
    new SetWeights(2, 24, 5),
  };

  /** A set that lacks more marks than it has cells is blocked. */
  static SetWeights of(int lacks, int size) {
    if (lacks >= size) {
      return lacks == size ? UNTOUCHED : BLOCKED;
    }
    return BY_LACK[Math.min(lacks, BY_LACK.length - 1)];
  }
}
