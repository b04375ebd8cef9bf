package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what asking can show of a user's rules: it plays a few random games, and then learns
 * the winning sets. It goes on from where a budget has stopped it. Not thread-safe.
 */
public final class RuleStudy {
  private static final int GAMES = 6;

  /** Symmetries and prizes need more, since a wrong one would spoil all that is fitted. */
  private static final int GAMES_FOR_PATTERNS = 16;

  private final RuleDescriptor rule;
  private final Samples samples;
  private final Board board;
  private final SetLearner learner;
  private @Nullable BitSet colorless;
  private @Nullable GameKnowledge knowledge;

  /** Those that keep the colors and those that swap them, of so many that have been tried. */
  private final List<List<Symmetry>> symmetries = List.of(new ArrayList<>(), new ArrayList<>());

  private int symmetriesTried;

  public RuleStudy(RuleDescriptor rule, InProgress start, Patch patch) {
    this.rule = rule;
    samples = new Samples(start);
    board = start.board();
    learner = new SetLearner(rule, patch);
  }

  /** Goes on, and returns whether it is done. */
  public boolean advance(Meter meter) {
    while (colorless == null && !meter.isExhausted()) {
      MeteredRules rules = new MeteredRules(rule, board, meter);
      knowledge = null;
      if (samples.count() < GAMES) {
        samples.addGame(rules);
      } else if (learner.isFinished()) {
        BitSet cells = samples.colorless(rules);
        colorless = meter.isExhausted() ? null : cells;
      } else if (samples.prizes().isEmpty() && !areFilledByBoth()) {
        learner.learnOneRound(meter);
      } else {
        learner.giveUp();
      }
    }
    return colorless != null;
  }

  /** Goes on to the symmetries, and returns the layout once they are known. */
  public Optional<PatternLayout> layout(Meter meter) {
    MeteredRules rules = new MeteredRules(rule, board, meter);
    while (advance(meter) && samples.count() < GAMES_FOR_PATTERNS && !meter.isExhausted()) {
      samples.addGame(rules);
    }
    int kinds = board.rows() == board.cols() ? 16 : 8;
    for (; symmetriesTried < kinds && !meter.isExhausted(); symmetriesTried++) {
      int kind = symmetriesTried;
      Symmetry symmetry = new Symmetry((kind & 8) != 0, (kind & 4) != 0, (kind & 2) != 0);
      if (kind == 0 || samples.keep(symmetry, kind % 2 == 1, rules)) {
        symmetries.get(kind % 2).add(symmetry);
      } else if (meter.isExhausted()) {
        break;
      }
    }
    return meter.isExhausted()
        ? Optional.empty()
        : Optional.of(
            new PatternPlanner(board, samples.prizes(), symmetries.get(0), symmetries.get(1))
                .plan(knowledge().sets(), knowledge().colorless()));
  }

  /** What is known so far. */
  public GameKnowledge knowledge() {
    if (knowledge == null) {
      WinningSets sets = learner.sets();
      boolean useful = sets.count() > 0 && explains(1);
      boolean adding = samples.count() > 0 && samples.marksStay() && samples.turnLength() > 0;
      knowledge =
          new GameKnowledge(
              samples.marksStay() ? Math.max(1, samples.turnLength()) : 1,
              useful ? sets : WinningSets.none(sets.patch()),
              useful && adding && decideEveryGame(),
              samples.allowsAnyCell(),
              false,
              learner.foundCountless() && adding && samples.turnLength() == 1 && !rule.misere(),
              colorless == null ? new BitSet() : colorless,
              null);
    }
    return knowledge;
  }

  private boolean decideEveryGame() {
    return !learner.sets().areLosing()
        && explains(3)
        && (samples.allowsAnyCell() || !rule.isVariant());
  }

  /** Whether the sets explain at least so many thirds of the wins. */
  private boolean explains(int thirds) {
    WinningSets sets = learner.sets();
    List<Won> wins = sets.patch().isWhole() ? samples.wins() : List.of();
    long explained = wins.stream().filter(sets::explain).count();
    return 3 * explained >= (long) thirds * wins.size() && !areFilledByBoth();
  }

  /** Sets that both sides fill in every game decide nothing. */
  private boolean areFilledByBoth() {
    return !samples.wins().isEmpty()
        && samples.wins().stream().map(Won::board).allMatch(learner.sets()::areFilledByBoth);
  }
}
