package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.JsonKey;
import io.github.gridgames.minesweeper.Click;

/**
 * One click, judged by what the player could know before it. If {@code leastRisk} is 0, the player
 * could have avoided guessing. Immutable.
 *
 * @param click a reveal or a chord that uncovered something
 * @param risk its chance of hitting a mine; for a chord, that of its worst cell
 * @param leastRisk the lowest chance of a mine among all the covered cells
 */
@SuppressWarnings("exports") // The annotations are for Jackson; users need not have it.
public record Verdict(@JsonKey Click click, @JsonKey double risk, @JsonKey double leastRisk) {
  /**
   * Creates a verdict.
   *
   * @param click a reveal or a chord that uncovered something
   * @param risk its chance of hitting a mine; for a chord, that of its worst cell
   * @param leastRisk the lowest chance of a mine among all the covered cells
   * @throws IllegalArgumentException unless 0 &le; {@code leastRisk} &le; {@code risk} &le; 1
   */
  public Verdict {
    requireNonNull(click, "click");
    if (!(0 <= leastRisk && leastRisk <= risk && risk <= 1)) {
      throw new IllegalArgumentException(
          String.format(
              "A risk of %s and a least risk of %s are not in order from 1 to 0", risk, leastRisk));
    }
  }
}
