package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Optional;

/**
 * Learns {@link WinningSets} from the rules, one shape a round, for X and O in turn. It takes them
 * for losing sets until one is seen to win. Not thread-safe.
 */
final class SetLearner {
  /** Learning ends when so many rounds in a row have shown nothing new. */
  private static final int QUIET_ROUNDS = 6;

  /** A game with more shapes than this, or more sizes of them, is not about a few shapes. */
  private static final int MOST_SHAPES = 24;

  private static final int MOST_SIZES = 3;

  private final RuleDescriptor rule;
  private WinningSets known;
  private int rounds;
  private int quietRounds;
  private int shapes;
  private boolean countless;

  SetLearner(RuleDescriptor rule, Patch patch) {
    this.rule = rule;
    known = new WinningSets(patch, true, false);
  }

  WinningSets sets() {
    return known;
  }

  boolean isFinished() {
    return quietRounds >= QUIET_ROUNDS;
  }

  /** Whether it gave up on shapes of many sizes, such as the paths between two edges. */
  boolean foundCountless() {
    return countless;
  }

  /** Ends the learning, with no set. */
  void giveUp() {
    known = WinningSets.none(known.patch());
    quietRounds = QUIET_ROUNDS;
  }

  /** Changes nothing if the budget runs out meanwhile. */
  void learnOneRound(Meter meter) {
    MeteredRules rules = new MeteredRules(rule, known.patch().emptyBoard(), meter);
    SetProbe probe = new SetProbe(rules, known, rounds);
    Optional<WinningSets> more = rules.suppose(() -> Optional.of(probe.run()), Optional.empty());
    if (meter.isExhausted()) {
      return;
    } else if (more.isEmpty() && known.needFittingCounts()) {
      giveUp();
    } else if (more.isEmpty() || more.get().areLosing() != known.areLosing()) {
      known = more.orElseGet(() -> new WinningSets(known.patch(), true, true));
      rounds = 0;
      quietRounds = 0;
      shapes = 0;
    } else {
      note(more.get(), probe.foundTooLargeASet());
    }
  }

  private void note(WinningSets more, boolean tooLarge) {
    boolean quiet = more.count() == known.count();
    known = more;
    rounds++;
    quietRounds = quiet ? quietRounds + 1 : 0;
    shapes += quiet ? 0 : 1;
    long sizes = known.of(0).stream().mapToInt(set -> set.length).distinct().count();
    countless = tooLarge || sizes > (shapes > MOST_SHAPES ? 1 : MOST_SIZES);
    if (countless || shapes > MOST_SHAPES) {
      giveUp();
    }
  }
}
