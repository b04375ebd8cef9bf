package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.Experience;
import io.github.gridgames.tictactoe.bot.internal.general.GeneralLoop;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravityLoop;
import io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook;
import io.github.gridgames.tictactoe.bot.internal.line.LineLoop;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import org.jspecify.annotations.Nullable;

/** Picks and makes the inner loop whose shortcuts are sound for the rules. Thread-safe. */
final class InnerLoops {
  /** Taking in a board costs a line or gravity loop a step for about so many cells. */
  private static final int CELLS_PER_STEP = 4;

  /** With fewer, a search under gravity is no better than instinct. */
  private static final int LEAST_STEPS = 100;

  /** Enough to solve any position of Connect Four, with the opening book. */
  private static final int STEPS_FOR_PERFECT_PLAY = 5_000_000;

  private final RuleDescriptor rule;
  private final Budget budget;
  private final boolean exact;
  private final @Nullable Evaluator evaluator;
  private final @Nullable Skill skill;
  private final @Nullable LineRule lines;
  private final boolean falls;
  private final boolean hasBook;
  private final boolean withNetwork;
  private final Experience experience;

  /**
   * For a solver if it is exact, for a level if it has a skill, and else for a {@link Minimax}.
   *
   * @param budget the most for one move
   */
  InnerLoops(
      RuleDescriptor rule,
      Budget budget,
      boolean exact,
      @Nullable Evaluator evaluator,
      @Nullable Skill skill) {
    this.rule = rule;
    this.budget = requireNonNull(budget, "budget");
    this.exact = exact;
    this.evaluator = evaluator;
    this.skill = skill;
    LineRule line = evaluator == null && !rule.misere() ? LineRule.of(rule).orElse(null) : null;
    boolean fits = line != null && line.fitsShapes();
    lines = fits && !rule.gravity() ? line : null;
    falls = fits && rule.gravity() && rule.kind() == RuleDescriptor.Kind.AT_LEAST;
    boolean wanted = !exact && (skill == null || skill.networkSteps() > 0);
    withNetwork = wanted && lines != null && Network.knows(lines);
    hasBook = skill == null || skill.isHighest();
    Patterns trained = evaluator instanceof TrainedEvaluator given ? given.patterns() : null;
    experience = new Experience(rule, trained, budget, skill == null ? -1 : skill.steps());
    if (lines != null) {
      // Loaded here, so that no move's budget pays for it.
      evaluations(withNetwork);
    }
  }

  InnerLoops under(RuleDescriptor other) {
    return new InnerLoops(other, budget, exact, evaluator, skill);
  }

  InnerLoops with(Evaluator other) {
    return new InnerLoops(rule, budget, exact, other, skill);
  }

  InnerLoops at(Skill other) {
    return new InnerLoops(rule, budget, exact, evaluator, other);
  }

  RuleDescriptor rule() {
    return rule;
  }

  Budget budget() {
    return budget;
  }

  InnerLoop loopFor(Board board, long noise, Meter meter, @Nullable Meter levelsLimit) {
    if (lines != null) {
      return lineLoop(lines, board, noise, meter);
    } else if (suitsGravityLoop(board)) {
      OpeningBook book = hasBook ? OpeningBook.of(rule.k(), board) : OpeningBook.EMPTY;
      return GravityLoop.of(rule.k(), board, book, exact, noise, meter);
    }
    Evaluator own = evaluator instanceof TrainedEvaluator ? null : evaluator;
    MeteredRules rules = new MeteredRules(rule, board, meter);
    return new GeneralLoop(
        rules, experience, own == null ? null : own::evaluate, levelsLimit, exact, noise);
  }

  /** A loop that answers exact questions by turns, opened on these moves. */
  GeneralLoop exactLoop(RootMoves moves, Meter meter) {
    MeteredRules rules = new MeteredRules(rule, moves.state().board(), meter);
    GeneralLoop loop = new GeneralLoop(rules, experience, null, null, true, 0);
    loop.open(moves, meter);
    return loop;
  }

  /** The budget with which a skill is about as strong under every rule. */
  long stepsFor(Skill level, Board board) {
    if (lines == null && !suitsGravityLoop(board)) {
      return GeneralLoop.stepsToMatch(level.steps(), rule, board);
    } else if (lines == null && hasBook && OpeningBook.covers(rule.k(), board)) {
      return STEPS_FOR_PERFECT_PLAY;
    }
    int steps = withNetwork && Network.suits(board) ? level.networkSteps() : level.steps();
    // Under gravity a step takes twice as long, and is worth that. Reading the board costs too.
    return (lines == null ? Math.min(steps, LEAST_STEPS + steps / 2) : steps)
        + (long) board.rows() * board.cols() / CELLS_PER_STEP;
  }

  private boolean suitsGravityLoop(Board board) {
    return falls && (!exact || GravityLoop.canSolve(board));
  }

  private InnerLoop lineLoop(LineRule line, Board board, long noise, Meter meter) {
    boolean network =
        withNetwork
            && Network.suits(board)
            && meter.memoryLeft() >= 2 * Network.WORKING_BYTES
            && meter.tryReserve(Network.WORKING_BYTES);
    Workspace workspace = new Workspace(line, board, evaluations(network), meter);
    return new LineLoop(
        workspace, network ? Pruning.WITH_NETWORK : Pruning.WITH_SHAPES, exact, noise);
  }

  private static Evaluation.Factory evaluations(boolean network) {
    return network ? Network.trained() : Weights.TUNED;
  }
}
