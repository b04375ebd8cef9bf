package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;

/**
 * What {@link GravityEvaluation} adds up, with weights in hundredths of a natural logarithm of the
 * odds. The benchmark {@code tune-gravity} fits all but the urgencies to self-play. A row has one
 * for each of the {@link Shapes}, from the dead line to the five.
 *
 * <p>The closer is the side that would fill the last cell, and the opener is the other. When the
 * board fills up, the top level and every second one below it fall to the closer, and the rest to
 * the opener; those are each side's own levels.
 */
enum Term {
  // What a side's shapes in an empty cell are worth, by their direction and whose level it is.
  UPRIGHT(0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 3, 0, 0),
  SLANTED_OWN_LEVEL(0, 0, 0, 2, 3, 5, 6, 6, 8, 11, 19, 20, 32),
  SLANTED_OTHER_LEVEL(0, 0, 0, 1, 1, 1, 2, 3, 4, 1, 11, 8, 30),
  ALONG_OWN_LEVEL(0, 0, 0, 2, 4, 5, 5, 7, 9, 11, 30, 23, 39),
  ALONG_OTHER_LEVEL(0, 0, 0, 1, 2, 3, 2, 4, 5, 2, 13, 9, 48),

  // Columns, by the lowest threat in them that can decide the game; for the opener from here on.
  OPENER_THREAT(63),
  SHARED_THREAT(19),
  CLOSER_THREAT(-39),
  CLOSER_OFF_LEVEL_THREAT(-7),

  // Two threats, one on the other, which win by filling the column.
  OPENER_STACKED_THREATS(276),
  CLOSER_STACKED_THREATS(-200),

  // The side whose threats win when the other runs out of moves, times the share of full cells.
  OPENER_ZUGZWANG(248),
  CLOSER_ZUGZWANG(-219),
  NO_ZUGZWANG(-61),

  HAVING_THE_MOVE(26),

  // A move's urgency, by the mover's and the other side's shapes in its cell and in the one above.
  TAKING(0, 15, 35, 30, 50, 70, 90, 55, 85, 120, 125, 220, 0),
  DENYING(0, 15, 35, 30, 45, 65, 85, 50, 80, 110, 140, 260, 0),
  TAKING_UPRIGHT(0, 0, 0, 0, 0, 0, 0, 40, 0, 0, 100, 0, 0),
  DENYING_UPRIGHT(0, 0, 0, 30, 0, 0, 0, 60, 0, 0, 130, 0, 0),
  GIVING_UP(0, 0, 0, 0, 0, 0, 0, 0, -5, -15, -45, -80, -160),
  HANDING_OVER(0, 0, 0, 0, 0, 0, 0, 0, -15, -35, -65, -110, 0);

  @SuppressWarnings("ImmutableEnumChecker") // Only the tuner changes them, to measure a term.
  final int[] weights;

  Term(int... weights) {
    this.weights = weights;
  }

  /** For a term that is no row. */
  int weight() {
    return weights[0];
  }
}
