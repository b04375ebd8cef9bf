package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import org.jspecify.annotations.Nullable;

/** Keeps what one bot has learned of its rules, for the board that it met last. Thread-safe. */
public final class SetMemory {
  /** Learning takes about so many verdicts for each cell; with less it is not begun. */
  private static final int LEAST_VERDICTS_PER_CELL = 4;

  private final RuleDescriptor rule;
  private final boolean metered;
  private volatile @Nullable WinningSets last;

  /** Unless it is metered, learning and the first look at a position are free to the caller. */
  public SetMemory(RuleDescriptor rule, boolean metered) {
    this.rule = rule;
    this.metered = metered;
  }

  boolean isMetered() {
    return metered;
  }

  /** Who pays for learning and for the first look at a position. */
  Meter payerFor(Meter budget) {
    return metered ? budget : new Meter(Budget.ofSteps(Long.MAX_VALUE));
  }

  /**
   * The sets, as far as the budget has let them be learned. A time carries on where the last call
   * stopped. Steps pay the whole price each time, so that an answer never depends on earlier calls.
   */
  WinningSets recall(InProgress state, Meter meter) {
    Board board = state.board();
    Patch patch = Patch.around(board);
    WinningSets sets = last;
    if (sets == null || !sets.patch().equals(patch)) {
      sets = new WinningSets(patch);
    }
    if (!meter.isTimed()) {
      boolean affordable = sets.cost() <= meter.stepsLeft();
      sets = affordable ? sets : new WinningSets(patch);
      if (meter.stepsLeft()
          < (long) LEAST_VERDICTS_PER_CELL
              * patch.size()
              * MeteredRules.verdictSteps(rule, board)) {
        return new WinningSets(patch);
      }
      meter.trySpend(sets.cost());
    }
    while (!sets.isFinished()) {
      WinningSets more = SetLearner.nextRound(rule, sets, meter);
      if (meter.isExhausted()) {
        break;
      }
      sets = more;
      last = more;
    }
    return sets;
  }
}
