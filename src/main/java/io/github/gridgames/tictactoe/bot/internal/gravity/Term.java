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
  UPRIGHT_2(6),
  UPRIGHT_3(1),
  SLANTED_1(28),
  SLANTED_2(25),
  SLANTED_3(11),
  OPENER_OWN_LEVEL_1(35),
  OPENER_OWN_LEVEL_2(49),
  OPENER_OWN_LEVEL_3(16),
  OPENER_OTHER_LEVEL_1(42),
  OPENER_OTHER_LEVEL_2(20),
  OPENER_OTHER_LEVEL_3(6),
  CLOSER_OWN_LEVEL_1(44),
  CLOSER_OWN_LEVEL_2(42),
  CLOSER_OWN_LEVEL_3(13),
  CLOSER_OTHER_LEVEL_1(39),
  CLOSER_OTHER_LEVEL_2(23),
  CLOSER_OTHER_LEVEL_3(11),

  // Columns, by the lowest threat in them that can decide the game.
  OPENER_THREAT(38),
  SHARED_THREAT(23),
  CLOSER_THREAT(35),
  CLOSER_OFF_LEVEL_THREAT(23),

  /** Two threats, one on the other, which win by filling the column. */
  STACKED_THREATS(270),

  // The side whose threats win when the other runs out of moves, times the share of full cells.
  OPENER_ZUGZWANG(410),
  CLOSER_ZUGZWANG(208),

  BEING_OPENER(-29),
  HAVING_THE_MOVE(32);

  private final int weight;

  Term(int weight) {
    this.weight = weight;
  }

  /** This term's entry in a list like {@link #weights()}. */
  int in(int[] weights) {
    return in(weights, 0);
  }

  /** The entry of the term so many places after this one. */
  @SuppressWarnings("EnumOrdinal") // An array, as this is asked several times for each position.
  int in(int[] weights, int later) {
    return weights[ordinal() + later];
  }

  /** In the order of the terms. */
  static int[] weights() {
    return Arrays.stream(values()).mapToInt(term -> term.weight).toArray();
  }
}
