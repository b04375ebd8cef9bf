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

  /** The most steps that a fixed amount of self-play takes. */
  private static final int MOST_FIXED_STEPS = 3_000_000;

  /** An easy position needs no self-play, so the search first gets its steps divided by this. */
  private static final int PARTS = 32;

  /** A level's steps of self-play, for each one of a move. */
  private static final int STEPS_OF_A_LEVEL = 20;

  /** A timed bot gives half its time to self-play for so many steps, and less and less after. */
  private static final long EAGER_STEPS = 8_000_000;

  private static final long MOST_TIMED_STEPS = 10 * EAGER_STEPS;

  /** Until so many games, patterns know less than a search does without them. */
  private static final int LEAST_GAMES = 20;

  /** How far a course of learning has got. */
  private record Learned(
      InProgress start,
      GameKnowledge known,
      boolean studied,
      long stepsOfStudy,
      long stepsOfPlay) {}

  /** What it takes to go on from there. */
  private record Course(RuleStudy study, @Nullable SelfPlay play, Learned learned) {}

  private final RuleDescriptor rule;
  private final @Nullable Patterns given;
  private final Budget budget;
  private final long stepsOfLevel;
  private final boolean paysEveryTime;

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
    paysEveryTime = stepsOfLevel < 0 && budget.steps().isPresent();
  }

  /**
   * What a search starts with.
   *
   * @param wanted false if the search needs no estimates, so that nothing is learned for it
   * @param paid whether the caller has paid for the study before
   */
  GameKnowledge recall(InProgress state, Meter meter, boolean wanted, boolean paid) {
    Board board = state.board();
    if (given != null) {
      given.checkFits(board);
    }
    if (rule.isBuiltIn()) {
      Patterns patterns = given != null || !wanted ? given : ShippedPatterns.of(rule, board);
      return GameKnowledge.ofBuiltIn(rule, board).with(patterns);
    }
    Patch patch = Patch.around(board);
    long verdict = MeteredRules.verdictSteps(rule, board);
    long half = budget.steps().orElse(Long.MAX_VALUE) / 2;
    long steps = stepsOfLevel < 0 ? half : VERDICTS_OF_A_LEVEL * verdict;
    if (!wanted || steps < LEAST_VERDICTS_PER_CELL * verdict * patch.size()) {
      return GameKnowledge.none(patch).with(given);
    }
    Learned now = learnedFor(state);
    long before = meter.spent();
    if (now == null || (!now.studied() && now.stepsOfStudy() < steps)) {
      now = study(resume(now, state), paysEveryTime ? meter : meter.share(0.5), steps);
    }
    meter.trySpend(paysEveryTime && !paid ? now.stepsOfStudy() - (meter.spent() - before) : 0);
    return given != null || paysEveryTime ? now.known().with(given) : now.known();
  }

  /**
   * Plays against itself, if a search that has got so far without an answer warrants that.
   *
   * @param searched the steps of that search, less those that earlier calls here took
   * @param paid whether that search has paid for the self-play before
   * @return the patterns to go on with, or null if nothing changes
   */
  @Nullable Patterns practice(
      InProgress state, GameKnowledge known, Meter meter, long searched, boolean paid) {
    boolean helps = given == null && !known.fillsSets() && !known.connects();
    Learned now = helps ? learnedFor(state) : null;
    if (now == null || !now.studied() || 2 * PatternFit.bytesFor(state.board()) > meter.memory()) {
      return null;
    }
    long steps;
    if (stepsOfLevel < 0 && meter.isTimed()) {
      long more = searched * EAGER_STEPS / Math.max(EAGER_STEPS, now.stepsOfPlay());
      steps = Math.min(MOST_TIMED_STEPS, now.stepsOfPlay() + more);
    } else {
      long spare = budget.steps().orElse(Long.MAX_VALUE) - now.stepsOfStudy();
      long share = stepsOfLevel < 0 ? spare / 2 : STEPS_OF_A_LEVEL * stepsOfLevel;
      steps = Math.min(MOST_FIXED_STEPS, share);
      if (!paid && searched < steps / PARTS) {
        return null;
      }
    }
    long before = meter.spent();
    if (now.stepsOfPlay() < steps) {
      now = play(resume(now, state), now, paysEveryTime ? meter : meter.share(0.7), steps);
    }
    meter.trySpend(paysEveryTime && !paid ? now.stepsOfPlay() - (meter.spent() - before) : 0);
    return now.known().patterns();
  }

  /** Studies on, until that has taken so many steps in all. */
  private Learned study(Course taken, Meter meter, long steps) {
    RuleStudy study = taken.study();
    Learned from = taken.learned();
    Meter effort = meter.atMost(steps - from.stepsOfStudy());
    boolean done = study.advance(effort);
    long spent = from.stepsOfStudy() + effort.spent();
    return keep(study, null, new Learned(from.start(), study.knowledge(), done, spent, 0));
  }

  /** Plays on, until that has taken so many steps in all. */
  private Learned play(Course taken, Learned last, Meter meter, long steps) {
    Learned from = taken.learned();
    if (!meter.isTimed()) {
      // A new course catches up for free, or the patterns would depend on who had the old one.
      taken.study().advance(new Meter(budget));
    } else if (!from.studied() && last.known().patterns() != null) {
      return last;
    }
    Meter effort = meter.atMost(steps - from.stepsOfPlay());
    SelfPlay play = taken.play();
    PatternLayout layout = play == null ? taken.study().layout(effort) : null;
    if (layout != null) {
      play = new SelfPlay(effort, last.start(), last.known(), new PatternFit(layout), 0, 0);
    }
    if (play != null) {
      play.train(effort);
    }
    Patterns fitted = play == null || play.games() < LEAST_GAMES ? null : play.patterns();
    long spent = from.stepsOfPlay() + effort.spent();
    Learned now =
        new Learned(last.start(), last.known().with(fitted), true, last.stepsOfStudy(), spent);
    return keep(taken.study(), play, now);
  }

  /** Takes out the course that got so far. If another thread has it, or it is gone, begins anew. */
  @SuppressWarnings("ReferenceEquality") // Only this very stage can be gone on from.
  private Course resume(@Nullable Learned stage, InProgress state) {
    SoftReference<Course> kept = course.getAndSet(null);
    Course taken = kept == null ? null : kept.get();
    if (taken != null && taken.learned() == stage) {
      return taken;
    }
    InProgress start = stage == null ? startFor(state) : stage.start();
    RuleStudy study = new RuleStudy(rule, start, Patch.around(state.board()));
    return new Course(study, null, new Learned(start, study.knowledge(), false, 0, 0));
  }

  private Learned keep(RuleStudy study, @Nullable SelfPlay play, Learned stage) {
    learned = stage;
    course.set(new SoftReference<>(new Course(study, play, stage)));
    return stage;
  }

  /** What was learned last, if it serves this state. */
  private @Nullable Learned learnedFor(InProgress state) {
    Learned last = learned;
    return last != null
            && last.known().sets().patch().equals(Patch.around(state.board()))
            && (!paysEveryTime || last.start().equals(startFor(state)))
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
}
