package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patch;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternFit;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RuleStudy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What one bot has learned of a user's rules, for the size of board that it met last: first by a
 * {@link RuleStudy}, and then by {@link SelfPlay}. Built-in rules need no learning. Thread-safe.
 *
 * <p>A timed bot learns on from move to move. A bot that counts steps learns a fixed amount, and
 * pays for it in every search, so that its answers never depend on other calls. A level learns a
 * fixed amount too, but not from its steps.
 */
public final class Experience {
  /** Learning the sets takes about so many verdicts for each cell; with less it is not begun. */
  private static final int LEAST_VERDICTS_PER_CELL = 4;

  private static final int VERDICTS_OF_A_LEVEL = 8_000;

  /** A fixed amount of self-play is at most this, and waits for a search of such a part of it. */
  private static final int MOST_FIXED_STEPS = 3_000_000;

  private static final int PARTS = 32;

  /** A level's steps of self-play, for each one of a move. */
  private static final int STEPS_OF_A_LEVEL = 20;

  /** A timed bot plays as much as it searches up to so many steps, then ever less, and then not. */
  private static final long EAGER_STEPS = 8_000_000;

  private static final long LAST_STEPS = 10 * EAGER_STEPS;

  /** Until so many games, patterns know less than a search does without them. */
  private static final int LEAST_GAMES = 20;

  /** How far a course of learning has got. */
  private record Learned(
      InProgress start,
      GameKnowledge known,
      boolean studied,
      long stepsOfStudy,
      long stepsOfPlay) {}

  /** What it takes to go on. */
  private record Course(RuleStudy study, @Nullable SelfPlay play, Learned learned) {}

  private final RuleDescriptor rule;
  private final @Nullable Patterns given;
  private final Budget budget;
  private final long stepsOfLevel;

  /** A thread takes it out while it learns. Soft, so that it yields when memory is short. */
  private final AtomicReference<SoftReference<Course>> course = new AtomicReference<>();

  private volatile @Nullable Learned learned;

  /**
   * Unless it is given patterns, it fits its own.
   *
   * @param budget the bot's, for one move
   * @param stepsOfLevel a level's steps for a move; else -1
   */
  public Experience(
      RuleDescriptor rule, @Nullable Patterns given, Budget budget, long stepsOfLevel) {
    this.rule = rule;
    this.given = given;
    this.budget = budget;
    this.stepsOfLevel = stepsOfLevel;
  }

  /** What a search starts with. Unless that is wanted, it learns nothing. */
  GameKnowledge recall(InProgress state, Meter meter, boolean wanted, boolean paid) {
    Board board = state.board();
    if (given != null && !given.fits(board)) {
      throw given.misfit(board);
    } else if (rule.isBuiltIn()) {
      Patterns patterns = given != null || !wanted ? given : ShippedPatterns.of(rule, board);
      return GameKnowledge.ofBuiltIn(rule, board).with(patterns);
    }
    Patch patch = Patch.around(board);
    long verdict = MeteredRules.verdictSteps(rule, board);
    long steps = stepsOfLevel < 0 ? budgetSteps() / 2 : VERDICTS_OF_A_LEVEL * verdict;
    if (!wanted || steps < LEAST_VERDICTS_PER_CELL * verdict * patch.size()) {
      return GameKnowledge.none(patch).with(given);
    }
    return studied(state, meter, steps, paid);
  }

  private GameKnowledge studied(InProgress state, Meter meter, long steps, boolean paid) {
    Learned now = fitting(state);
    long before = meter.spent();
    if (now == null || !(now.studied() || now.stepsOfStudy() >= steps)) {
      now = study(state, now, paysEveryTime() ? meter : meter.share(0.5), steps);
    }
    meter.trySpend(paysEveryTime() && !paid ? now.stepsOfStudy() - (meter.spent() - before) : 0);
    return given != null || paysEveryTime() ? now.known().with(given) : now.known();
  }

  /**
   * Plays against itself, if a search that has got so far without an answer warrants that.
   *
   * @param searched the steps of that search, less those that earlier calls here took
   * @return the patterns to go on with, or null if nothing changes
   */
  @Nullable Patterns practice(
      InProgress state, GameKnowledge known, Meter meter, long searched, boolean paid) {
    boolean helps = given == null && !rule.isBuiltIn() && !known.fillsSets() && !known.connects();
    Learned now = helps ? fitting(state) : null;
    if (now == null || !now.studied() || 2 * PatternFit.bytesFor(state.board()) > meter.memory()) {
      return null;
    }
    long steps;
    if (stepsOfLevel < 0 && meter.isTimed()) {
      long more = searched * EAGER_STEPS / Math.max(EAGER_STEPS, now.stepsOfPlay());
      steps = Math.min(LAST_STEPS, now.stepsOfPlay() + more);
    } else {
      long left =
          stepsOfLevel < 0
              ? budgetSteps() - now.stepsOfStudy()
              : 2 * STEPS_OF_A_LEVEL * stepsOfLevel;
      steps = Math.min(MOST_FIXED_STEPS, left / 2);
      if (!paid && searched < steps / PARTS) {
        return null;
      }
    }
    return practiced(state, now, meter, steps, paid);
  }

  private @Nullable Patterns practiced(
      InProgress state, Learned known, Meter meter, long steps, boolean paid) {
    long before = meter.spent();
    Learned now = known;
    if (now.stepsOfPlay() < steps) {
      now = play(state, now, paysEveryTime() ? meter : meter.share(0.7), steps);
    }
    meter.trySpend(paysEveryTime() && !paid ? now.stepsOfPlay() - (meter.spent() - before) : 0);
    return now.known().patterns();
  }

  private Learned study(InProgress state, @Nullable Learned before, Meter meter, long steps) {
    Course taken = before == null ? null : take(before);
    InProgress start = taken == null ? startFor(state) : taken.learned().start();
    RuleStudy study =
        taken == null ? new RuleStudy(rule, start, Patch.around(state.board())) : taken.study();
    long spent = taken == null ? 0 : taken.learned().stepsOfStudy();
    Meter effort = meter.atMost(steps - spent);
    boolean done = study.advance(effort);
    return keep(
        study, null, new Learned(start, study.knowledge(), done, spent + effort.spent(), 0));
  }

  private Learned play(InProgress state, Learned before, Meter meter, long steps) {
    Course taken = take(before);
    if (taken == null && meter.isTimed() && before.known().patterns() != null) {
      return before;
    }
    InProgress start = before.start();
    RuleStudy study =
        taken == null ? new RuleStudy(rule, start, Patch.around(state.board())) : taken.study();
    SelfPlay play = taken == null ? null : taken.play();
    long spent = taken == null ? 0 : before.stepsOfPlay();
    Meter effort = meter.atMost(steps - spent);
    PatternLayout layout = play == null ? study.layout(effort).orElse(null) : null;
    if (layout != null) {
      MeteredRules rules = new MeteredRules(rule, start.board(), effort);
      play = new SelfPlay(rules, start, before.known(), new PatternFit(layout), 0, 0);
    }
    if (play != null) {
      play.train(effort);
    }
    GameKnowledge known =
        before.known().with(play == null || play.games() < LEAST_GAMES ? null : play.patterns());
    return keep(
        study,
        play,
        new Learned(start, known, true, before.stepsOfStudy(), spent + effort.spent()));
  }

  /** Null if another thread has it, or it has yielded. */
  @SuppressWarnings("ReferenceEquality") // Only this very stage can be gone on from.
  private @Nullable Course take(Learned stage) {
    SoftReference<Course> kept = course.getAndSet(null);
    Course taken = kept == null ? null : kept.get();
    return taken != null && taken.learned() == stage ? taken : null;
  }

  private Learned keep(RuleStudy study, @Nullable SelfPlay play, Learned stage) {
    learned = stage;
    course.set(new SoftReference<>(new Course(study, play, stage)));
    return stage;
  }

  /** What was learned last, if it serves this state. */
  private @Nullable Learned fitting(InProgress state) {
    Learned last = learned;
    return last != null
            && last.known().sets().patch().equals(Patch.around(state.board()))
            && (!paysEveryTime() || last.start().equals(startFor(state)))
        ? last
        : null;
  }

  /** Rules that need only the board are learned from their usual start, whatever the position. */
  private InProgress startFor(InProgress state) {
    if (rule.isVariant()) {
      return state.start();
    }
    Board board = state.board();
    Board usual = Answers.ask(rule.rules()::startingBoard);
    boolean fits = usual.rows() == board.rows() && usual.cols() == board.cols();
    return new MeteredRules(rule, board, new Meter(budget))
        .startAt(fits ? usual : new Board(board.rows(), board.cols()), Mark.X)
        .orElse(state.start());
  }

  private boolean paysEveryTime() {
    return stepsOfLevel < 0 && budget.steps().isPresent();
  }

  private long budgetSteps() {
    return budget.steps().orElse(Long.MAX_VALUE);
  }
}
