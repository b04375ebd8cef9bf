package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

/**
 * What a set counts for, by the marks that it lacks. Those for two to four marks were fitted to the
 * scores and the moves of games at five in a row; the others continue their trend.
 *
 * @param worth what the set adds to its owner's estimate
 * @param toFill how much it urges its owner into its cells, in hundredths of a log of the odds
 * @param toBlock how much it urges the other side
 */
record SetWeights(int worth, int toFill, int toBlock) {
  static final SetWeights NONE = new SetWeights(0, 0, 0);

  /** It still tells the middle of the board from the edge. */
  private static final SetWeights UNTOUCHED = new SetWeights(0, 17, 0);

  /** From a set that lacks one mark on. */
  private static final SetWeights[] FOR_SINGLE_MOVES = {
    new SetWeights(400, 900, 600),
    new SetWeights(260, 230, 280),
    new SetWeights(80, 152, 138),
    new SetWeights(19, 73, 37),
    new SetWeights(5, 36, 12),
    new SetWeights(2, 24, 5),
  };

  /** From a set that one turn could fill on, where a turn has several moves. */
  private static final SetWeights[] FOR_LONG_TURNS = {
    new SetWeights(400, 200, 600),
    new SetWeights(110, 130, 150),
    new SetWeights(50, 90, 80),
    new SetWeights(9, 45, 18),
    new SetWeights(2, 24, 5),
  };

  /** For a set that the other side has not blocked. */
  static SetWeights of(int lacks, int size, GameKnowledge known) {
    int movesOverATurn = Math.max(0, lacks - known.turnLength());
    if (lacks == 0 || (movesOverATurn == 0 && known.fillsSets() && known.allowsAnyCell())) {
      // The rules are asked about such a set, so it is either a win or worth nothing.
      return NONE;
    } else if (lacks == size) {
      return UNTOUCHED;
    }
    SetWeights[] table = known.turnLength() == 1 ? FOR_SINGLE_MOVES : FOR_LONG_TURNS;
    return table[Math.min(movesOverATurn, table.length - 1)];
  }
}
