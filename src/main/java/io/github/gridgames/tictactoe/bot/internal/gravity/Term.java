package io.github.gridgames.tictactoe.bot.internal.gravity;

import java.util.Arrays;

/**
 * What a position's evaluation adds up, each with its weight in hundredths of a natural logarithm
 * of the odds. The weights are fitted to the results of self-play by the benchmark {@code
 * tune-gravity}.
 *
 * <p>The closer is the side that would fill the last cell, and the opener is the other. When the
 * board fills up, the top level and every second one below it fall to the closer, and the rest to
 * the opener; those are each side's own levels.
 */
enum Term {
  // Lines that only one side has marks in, by direction, and lacking one, two and three marks.
  UPRIGHT_1(0),
  UPRIGHT_2(5),
  UPRIGHT_3(2),
  SLANTED_1(40),
  SLANTED_2(20),
  SLANTED_3(6),
  OPENER_OWN_LEVEL_1(50),
  OPENER_OWN_LEVEL_2(30),
  OPENER_OWN_LEVEL_3(10),
  OPENER_OTHER_LEVEL_1(30),
  OPENER_OTHER_LEVEL_2(15),
  OPENER_OTHER_LEVEL_3(5),
  CLOSER_OWN_LEVEL_1(50),
  CLOSER_OWN_LEVEL_2(30),
  CLOSER_OWN_LEVEL_3(10),
  CLOSER_OTHER_LEVEL_1(30),
  CLOSER_OTHER_LEVEL_2(15),
  CLOSER_OTHER_LEVEL_3(5),

  // Columns, by the lowest threat in them that can decide the game.
  OPENER_THREAT(60),
  SHARED_THREAT(40),
  CLOSER_THREAT(50),
  CLOSER_OFF_LEVEL_THREAT(30),

  /** Two threats, one on the other, which win by filling the column. */
  STACKED_THREATS(300),

  // The side whose threats win when the other runs out of moves, times the share of full cells.
  OPENER_ZUGZWANG(200),
  CLOSER_ZUGZWANG(200),

  BEING_OPENER(0),
  HAVING_THE_MOVE(20);

  private final int weight;

  Term(int weight) {
    this.weight = weight;
  }

  /** By ordinal. */
  static int[] weights() {
    return Arrays.stream(values()).mapToInt(term -> term.weight).toArray();
  }
}
