package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Budget;

/**
 * How far a guess looks ahead, how large an endgame is searched, and how widely. That follows the
 * budget but not the clock, so that a view gets the same answer on any machine that is fast enough.
 * It takes a few percent of the budget, as most of the gain comes early.
 *
 * @param steps the budget's steps, or its microseconds
 */
public record Effort(double steps) {
  /** The narrowest search runs if the budget has this many steps for each layout. */
  private static final int NARROW_STEPS_PER_LAYOUT = 20;

  private static final int WIDE_STEPS_PER_LAYOUT = 200;

  /** The exact search grows faster, so it needs steps for each pair of layouts. */
  private static final double EXACT_STEPS_PER_PAIR = 2;

  /** So few layouts are searched exactly on any budget that covers it. */
  static final int FEW_LAYOUTS = 500;

  /** A search that costs more than expected is stopped at this share of the budget. */
  private static final double MOST_SHARE = 0.25;

  private static final int LEAST_STEPS = 30_000;

  /** A smaller budget is better spent on a first look at every candidate. */
  private static final int SECOND_LOOK_STEPS = 50_000;

  public static Effort of(Budget budget) {
    return new Effort(
        budget
            .time()
            .map(time -> time.getSeconds() * 1e6 + time.getNano() / 1e3)
            .orElseGet(() -> (double) budget.steps().orElse(0)));
  }

  /** How many guesses {@link Endgame} may try at each later turn; 0 if the layouts are too many. */
  int width(double layouts) {
    if (layouts <= FEW_LAYOUTS || layouts * layouts * EXACT_STEPS_PER_PAIR <= steps) {
      return Endgame.EXACT;
    }
    if (layouts * WIDE_STEPS_PER_LAYOUT <= steps) {
      return 3;
    }
    return layouts * NARROW_STEPS_PER_LAYOUT <= steps ? 2 : 0;
  }

  /** Whether close guesses get a {@link SecondLook}. */
  boolean looksTwice() {
    return steps >= SECOND_LOOK_STEPS;
  }

  long endgameSteps() {
    return (long) Math.max(LEAST_STEPS, MOST_SHARE * steps);
  }
}
