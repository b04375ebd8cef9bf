package io.github.gridgames.tictactoe.bot;

import java.util.List;

/**
 * How a bot of one skill plays. Each move is either searched or made by instinct.
 *
 * @param alertness how often instinct looks at what the other side is about to do
 * @param temperature a move this much less urgent than another is e times less likely to be picked
 * @param searchChance how often a move is searched
 * @param steps the budget of that search
 * @param networkSteps its budget where the network evaluates, which needs fewer; 0 to do without it
 */
record Skill(double alertness, int temperature, double searchChance, int steps, int networkSteps) {
  static final int HARD = 13;
  static final int HIGHEST = 20;

  /** Spaced by matches on 15x15, so that each takes about 70% from the one before. */
  private static final List<Skill> LADDER =
      List.of(
          new Skill(0.6, 150, 0, 0, 0),
          new Skill(0.72, 130, 0, 0, 0),
          new Skill(0.82, 110, 0, 0, 0),
          new Skill(0.9, 90, 0, 0, 0),
          new Skill(0.96, 65, 0, 0, 0),
          new Skill(1, 40, 0, 0, 0),
          new Skill(1, 30, 0.3, 100, 0),
          new Skill(1, 25, 0.6, 130, 0),
          new Skill(1, 20, 0.85, 170, 0),
          new Skill(1, 20, 1, 250, 0),
          new Skill(1, 20, 1, 420, 0),
          new Skill(1, 20, 1, 700, 0),
          new Skill(1, 20, 1, 1_200, 0),
          new Skill(1, 20, 1, 2_000, 0),
          new Skill(1, 20, 1, 3_600, 330),
          new Skill(1, 20, 1, 6_500, 760),
          new Skill(1, 20, 1, 12_000, 1_750),
          new Skill(1, 20, 1, 23_000, 4_000),
          new Skill(1, 20, 1, 45_000, 9_400),
          new Skill(1, 20, 1, 95_000, 22_000),
          new Skill(1, 20, 1, 200_000, 50_000));

  boolean isHighest() {
    return equals(LADDER.get(HIGHEST));
  }

  static Skill of(int skill) {
    if (skill < 0 || skill > HIGHEST) {
      throw new IllegalArgumentException(
          "A skill is from 0 to " + HIGHEST + ", so it cannot be " + skill);
    }
    return LADDER.get(skill);
  }
}
