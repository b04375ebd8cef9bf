package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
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
   * stopped. Steps pay for all that the caller does not have yet, so that its answers never depend
   * on other callers.
   */
  WinningSets recall(Board board, @Nullable WinningSets paid, Meter meter) {
    Patch patch = Patch.around(board);
    WinningSets sets = paid != null && paid.patch().equals(patch) ? paid : new WinningSets(patch);
    long least =
        (long) LEAST_VERDICTS_PER_CELL * patch.size() * MeteredRules.verdictSteps(rule, board);
    if (!meter.isTimed() && meter.stepsLeft() < least) {
      return sets;
    }
    // A part of many sets is of use already, so those get only half of the budget.
    Meter half = meter.share(0.5);
    WinningSets shared = last;
    long price = shared == null || !shared.patch().equals(patch) ? 0 : shared.cost() - sets.cost();
    if (shared != null
        && price > 0
        && price <= (shared.haveFewShapes() ? meter : half).stepsLeft()) {
      sets = shared;
      meter.trySpend(meter.isTimed() ? 0 : price);
    }
    return learn(sets, meter, half);
  }

  private WinningSets learn(WinningSets known, Meter meter, Meter half) {
    WinningSets sets = known;
    while (!sets.isFinished() && !meter.isExhausted()) {
      if (!sets.haveFewShapes() && (meter.spent() > half.stepsLeft() || half.isExhausted())) {
        break;
      }
      WinningSets more = SetLearner.nextRound(rule, sets, meter);
      sets = meter.isExhausted() ? sets : more;
      WinningSets shared = last;
      if (shared == null || !shared.patch().equals(sets.patch()) || shared.cost() < sets.cost()) {
        last = sets;
      }
    }
    return sets;
  }
}
