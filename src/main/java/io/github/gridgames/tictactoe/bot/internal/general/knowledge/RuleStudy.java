package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what asking can show of a user's rules. It plays a few random games, and then learns
 * the winning sets, one shape a round, for X and O in turn. It takes them for losing sets until one
 * is seen to win. It goes on from where a budget has stopped it. Not thread-safe.
 */
public final class RuleStudy {
  private static final int GAMES = 6;

  /** Symmetries and prizes need more, since a wrong one would spoil all that is fitted. */
  private static final int GAMES_FOR_PATTERNS = 16;

  /** The sets are known when so many rounds in a row have shown nothing new. */
  private static final int QUIET_ROUNDS = 6;

  /** A game with more shapes than this, or more sizes of them, is not about a few shapes. */
  private static final int MOST_SHAPES = 24;

  private static final int MOST_SIZES = 3;

  private final RuleDescriptor rule;
  private final Samples samples;
  private final Board board;
  private WinningSets sets;
  private int rounds;
  private int quietRounds;
  private int shapes;

  /** Whether it gave up on shapes of many sizes, such as the paths between two edges. */
  private boolean countless;

  /** The last thing to be found out, so null until the study is done. */
  private @Nullable BitSet colorless;

  public RuleStudy(RuleDescriptor rule, InProgress start, Patch patch) {
    this.rule = rule;
    samples = new Samples(start);
    board = start.board();
    sets = WinningSets.none(patch, true, false);
  }

  /** Goes on, and returns whether it is done. */
  public boolean advance(Meter meter) {
    samples.playUpTo(GAMES, new MeteredRules(rule, board, meter));
    while (colorless == null && !meter.isExhausted()) {
      MeteredRules rules = new MeteredRules(rule, board, meter);
      if (quietRounds >= QUIET_ROUNDS) {
        BitSet cells = rules.suppose(() -> samples.colorless(rules), new BitSet());
        colorless = meter.isExhausted() ? null : cells;
      } else if (samples.prizes().isEmpty() && !samples.outlast(sets)) {
        learnOneRound(rules);
      } else {
        giveUpSets();
      }
    }
    return colorless != null;
  }

  /** Goes on to the symmetries, and returns the layout once they are known; till then, null. */
  public @Nullable PatternLayout layout(Meter meter) {
    MeteredRules rules = new MeteredRules(rule, board, meter);
    advance(meter);
    samples.playUpTo(GAMES_FOR_PATTERNS, rules);
    List<List<Symmetry>> symmetries = samples.symmetries(rules);
    return meter.isExhausted()
        ? null
        : new PatternPlanner(board, samples.prizes(), symmetries).plan(knowledge());
  }

  /** What is known so far. */
  public GameKnowledge knowledge() {
    boolean useful = sets.count() > 0 && samples.areExplainedBy(sets, 1);
    int turnLength = samples.turnLengthOfAdding();
    boolean decisive = useful && !sets.areLosing() && samples.areExplainedBy(sets, 3);
    return new GameKnowledge(
        Math.max(1, turnLength),
        useful ? sets : WinningSets.none(sets.patch(), false, false),
        decisive && turnLength > 0 && (samples.allowsAnyCell() || !rule.isVariant()),
        samples.allowsAnyCell(),
        countless && turnLength == 1 && !rule.misere(),
        colorless == null ? new BitSet() : colorless,
        null);
  }

  /** Changes nothing if the budget runs out meanwhile. */
  private void learnOneRound(MeteredRules rules) {
    SetProbe probe = new SetProbe(rules, sets, rounds);
    Optional<WinningSets> more = rules.suppose(() -> Optional.of(probe.run()), Optional.empty());
    if (rules.meter().isExhausted()) {
      return;
    } else if (more.isEmpty() && sets.needFittingCounts()) {
      giveUpSets();
    } else if (more.isEmpty() || more.get().areLosing() != sets.areLosing()) {
      // It begins anew: with winning sets, or after a refusal with boards whose counts fit.
      sets = more.orElse(WinningSets.none(sets.patch(), true, true));
      rounds = 0;
      quietRounds = 0;
      shapes = 0;
    } else {
      note(more.get());
    }
  }

  private void note(WinningSets more) {
    boolean quiet = more.count() == sets.count();
    sets = more;
    rounds++;
    quietRounds = quiet ? quietRounds + 1 : 0;
    shapes += quiet ? 0 : 1;
    BitSet sizes = new BitSet();
    Stream.of(0, 1).forEach(side -> sets.of(side).forEach(set -> sizes.set(set.length)));
    boolean tooLarge = sizes.length() > WinningSets.MAX_SET_SIZE + 1;
    countless = tooLarge || sizes.cardinality() > (shapes > MOST_SHAPES ? 1 : MOST_SIZES);
    if (countless || shapes > MOST_SHAPES) {
      giveUpSets();
    }
  }

  private void giveUpSets() {
    sets = WinningSets.none(sets.patch(), false, false);
    quietRounds = QUIET_ROUNDS;
  }
}
