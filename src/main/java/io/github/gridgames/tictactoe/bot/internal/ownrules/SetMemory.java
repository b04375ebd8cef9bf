package io.github.gridgames.tictactoe.bot.internal.ownrules;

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

  /** Unless it is metered, learning is free to the caller, and ends by its own limits. */
  public SetMemory(RuleDescriptor rule, boolean metered) {
    this.rule = rule;
    this.metered = metered;
  }

  /**
   * The sets, as far as the budget has let them be learned. A time carries on where the last call
   * stopped. Steps pay the whole price each time, so that an answer never depends on earlier calls.
   */
  WinningSets recall(Board board, Meter budget) {
    Meter meter = metered ? budget : new Meter(Budget.ofSteps(Long.MAX_VALUE));
    Region region = Region.around(board);
    WinningSets sets = last;
    if (sets == null || !sets.region().equals(region)) {
      sets = new WinningSets(region);
    }
    if (!meter.isTimed()) {
      boolean affordable = sets.cost() <= meter.stepsLeft();
      sets = affordable ? sets : new WinningSets(region);
      if (meter.stepsLeft()
          < (long) LEAST_VERDICTS_PER_CELL
              * region.size()
              * MeteredRules.verdictSteps(rule, board)) {
        return new WinningSets(region);
      }
      meter.trySpend(sets.cost());
    }
    MeteredRules rules = new MeteredRules(rule, board, meter);
    while (!sets.isFinished()) {
      WinningSets more = SetLearner.nextRound(rules, sets);
      if (rules.isSpent()) {
        break;
      }
      sets = more;
      last = more;
    }
    return sets;
  }
}
