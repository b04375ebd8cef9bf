package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.GeneralLoop;
import io.github.gridgames.tictactoe.bot.internal.general.SetMemory;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravityLoop;
import io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook;
import io.github.gridgames.tictactoe.bot.internal.line.LineLoop;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one place that tells kinds of rule apart for the searches: it picks the inner loop whose
 * shortcuts are sound. Thread-safe, unless it {@link #keepingTables keeps its tables}.
 */
final class Loops {
  /** Taking in a board costs a line or gravity loop a step for about so many cells. */
  private static final int CELLS_PER_STEP = 4;

  /** Enough to solve any position of Connect Four, with the opening book. */
  private static final int STEPS_FOR_PERFECT_PLAY = 5_000_000;

  /** Who asks. */
  enum User {
    MINIMAX,
    SOLVER,
    LEVEL,
    LEVEL_WITH_NETWORK,
    BEST_LEVEL;

    boolean hasNetwork() {
      return this != SOLVER && this != LEVEL;
    }

    boolean hasBook() {
      return this != LEVEL && this != LEVEL_WITH_NETWORK;
    }

    /** A level's learning of a rule is free. */
    boolean paysForLearning() {
      return this == MINIMAX || this == SOLVER;
    }
  }

  private enum Family {
    LINE,
    GRAVITY,
    GENERAL
  }

  /** A loop and what it was made for. */
  private record Kept(Family family, int rows, int cols, InnerLoop loop) {}

  /** Not a lambda, as each of those adds milliseconds to a JVM's first move. */
  private record Opener(Loops loops, InProgress state, long noise)
      implements Function<Meter, InnerLoop> {
    @Override
    public InnerLoop apply(Meter meter) {
      return loops.loopFor(state, noise, meter);
    }
  }

  private final RuleDescriptor rule;
  private final User user;
  private final boolean keepsTables;
  private final Optional<LineRule> lines;
  private final boolean withNetwork;
  private final SetMemory sets;

  /** Soft, so that an idle bot's tables yield when memory is short. */
  private @Nullable SoftReference<Kept> kept;

  /** For the last game that had other rules. */
  private volatile @Nullable Loops other;

  Loops(WinStrategy rules, User user) {
    this(RuleDescriptor.of(rules), user, false, null);
  }

  private Loops(RuleDescriptor rule, User user, boolean keepsTables, @Nullable SetMemory learned) {
    this.rule = rule;
    this.user = user;
    this.keepsTables = keepsTables;
    lines = LineRule.withShapes(rule);
    withNetwork = user.hasNetwork() && lines.isPresent() && Network.knows(lines.get());
    sets = learned == null ? new SetMemory(rule, user.paysForLearning()) : learned;
    if (lines.isPresent()) {
      // Loaded here, so that no move's budget pays for it.
      evaluations(withNetwork);
    }
  }

  /** The same, but each loop serves one search after another. */
  Loops keepingTables() {
    return new Loops(rule, user, true, sets);
  }

  boolean keepsTables() {
    return keepsTables;
  }

  WinStrategy rules() {
    return rule.rules();
  }

  /**
   * The loops for a game's own rules, which always count.
   *
   * @throws IllegalArgumentException if those are known to be another game than these
   */
  Loops forRules(WinStrategy rules) {
    if (rules == rule.rules()) {
      return this;
    }
    RuleDescriptor asked = RuleDescriptor.of(rules);
    if (rule.isSameGameAs(asked)) {
      return this;
    }
    if (rule.isBuiltIn() && asked.isBuiltIn()) {
      throw new IllegalArgumentException(
          "The game's rules are " + rules + ", but the search was made for " + rule.rules());
    }
    Loops last = other;
    if (last == null || !last.rule.isSameGameAs(asked)) {
      last = new Loops(asked, user, keepsTables, null);
      other = last;
    }
    return last;
  }

  /** The start of a game, for a call that takes a board and a turn. */
  GameState stateOf(Board board, Mark turn, String call) {
    Turns.checkBoardSuffices(rule, call);
    return new Game(requireNonNull(board, "board"), rule.rules(), requireNonNull(turn, "mark"))
        .state();
  }

  /** Some of a state's legal moves, with what a {@link Glance} shows of them. */
  RootMoves movesOf(InProgress state, List<Cell> cells) {
    RootMoves moves = RootMoves.of(state, cells);
    Glance.at(moves, rule);
    return moves;
  }

  /** Any noise but 0 varies the choice among moves that are about as good. */
  Root rootOf(RootMoves moves, long noise, Meter meter) {
    return new Root(moves, new Opener(this, moves.state(), noise), meter);
  }

  Cell choose(InProgress state, long noise, Meter meter) {
    return rootOf(movesOf(state, state.legalMoves()), noise, meter).choose();
  }

  /** Throws {@link BudgetExceeded} if the budget's memory is too small for the board. */
  InnerLoop loopFor(InProgress state, long noise, Meter meter) {
    Board board = state.board();
    Family family = familyOf(state);
    Kept last = kept == null ? null : kept.get();
    if (keepsTables
        && last != null
        && last.family() == family
        && last.rows() == board.rows()
        && last.cols() == board.cols()) {
      return last.loop();
    }
    boolean exact = user == User.SOLVER;
    InnerLoop loop =
        switch (family) {
          case LINE -> lineLoop(board, exact, noise, meter);
          case GRAVITY -> gravityLoop(board, exact, noise, meter);
          case GENERAL -> new GeneralLoop(rule, sets, board, exact, noise, meter);
        };
    if (keepsTables) {
      kept = new SoftReference<>(new Kept(family, board.rows(), board.cols(), loop));
    }
    return loop;
  }

  /** The budget with which a skill is about as strong under every rule. */
  long stepsFor(Skill skill, InProgress state) {
    Board board = state.board();
    Family family = familyOf(state);
    if (family == Family.GENERAL) {
      return GeneralLoop.stepsToMatch(skill.steps(), rule, board);
    }
    if (family == Family.GRAVITY && user.hasBook() && OpeningBook.covers(rule.k(), board)) {
      return STEPS_FOR_PERFECT_PLAY;
    }
    // What instinct gets for free comes on top, so that no board leaves a search the weaker.
    return (withNetwork && Network.suits(board) ? skill.networkSteps() : skill.steps())
        + (long) board.rows() * board.cols() / CELLS_PER_STEP;
  }

  /** The turns and reflections that change neither the board nor the rules. */
  List<Symmetry> symmetriesOf(Board board) {
    List<Symmetry> symmetries = new ArrayList<>();
    if (rule.kind() != RuleDescriptor.Kind.OWN) {
      symmetries.addAll(Symmetry.of(board));
      symmetries.removeIf(symmetry -> rule.gravity() && !symmetry.keepsRows());
    }
    return symmetries;
  }

  private Family familyOf(InProgress state) {
    boolean falling =
        rule.gravity()
            && !rule.misere()
            && rule.kind() == RuleDescriptor.Kind.AT_LEAST
            && (user != User.SOLVER || GravityLoop.canSolve(state.board()));
    return lines.isPresent() ? Family.LINE : falling ? Family.GRAVITY : Family.GENERAL;
  }

  private InnerLoop lineLoop(Board board, boolean exact, long noise, Meter meter) {
    boolean network =
        withNetwork
            && Network.suits(board)
            && meter.memoryLeft() >= 2 * Network.WORKING_BYTES
            && meter.tryReserve(Network.WORKING_BYTES);
    Workspace workspace = new Workspace(lines.orElseThrow(), board, evaluations(network), meter);
    return new LineLoop(
        workspace, network ? Pruning.WITH_NETWORK : Pruning.WITH_SHAPES, exact, noise);
  }

  private InnerLoop gravityLoop(Board board, boolean exact, long noise, Meter meter) {
    OpeningBook book = user.hasBook() ? OpeningBook.of(rule.k(), board) : OpeningBook.EMPTY;
    return new GravityLoop(rule.k(), board, book, exact, noise, meter);
  }

  private static Evaluation.Factory evaluations(boolean network) {
    return network ? Network.trained() : Weights.TUNED;
  }
}
