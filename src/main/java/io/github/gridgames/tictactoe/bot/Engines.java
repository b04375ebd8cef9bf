package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravityEngine;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravitySolver;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.proof.LineSolver;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import io.github.gridgames.tictactoe.bot.internal.line.search.ExactSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.bot.internal.ownrules.OwnRulesEngine;
import io.github.gridgames.tictactoe.bot.internal.ownrules.SetMemory;
import io.github.gridgames.tictactoe.bot.internal.ownrules.VerdictSolver;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the searches that suit one rule. Thread-safe; the searches that it makes are not. */
final class Engines {
  /** The searches, by what they can assume. */
  enum Family {
    LINES,
    GRAVITY,
    ANY
  }

  private final RuleDescriptor rule;
  private final Optional<LineRule> lines;
  private final SetMemory sets;
  private final boolean withNetwork;

  /** Unless it is metered, learning a user's rules costs a move's budget nothing. */
  private Engines(WinStrategy rules, boolean meteredLearning, boolean withNetwork) {
    rule = RuleDescriptor.of(rules);
    lines = LineRule.withShapes(rule);
    sets = new SetMemory(rule, meteredLearning);
    this.withNetwork = withNetwork && lines.isPresent() && Network.knows(lines.get());
    if (lines.isPresent()) {
      // Loaded here, so that no move's budget pays for it.
      evaluations(this.withNetwork);
    }
  }

  static Engines forMinimax(WinStrategy rules) {
    return new Engines(rules, true, true);
  }

  static Engines forSkill(WinStrategy rules, Skill skill) {
    return new Engines(rules, false, skill.hasNetwork());
  }

  static Engines forSolver(WinStrategy rules) {
    return new Engines(rules, true, false);
  }

  RuleDescriptor rule() {
    return rule;
  }

  Family familyFor(Board board) {
    boolean falling =
        rule.gravity() && !rule.misere() && rule.kind() == RuleDescriptor.Kind.AT_LEAST;
    return lines.isPresent()
        ? Family.LINES
        : falling && isSettled(board) ? Family.GRAVITY : Family.ANY;
  }

  /** Throws {@link BudgetExceeded} if the budget's memory is too small for the board. */
  Engine engineFor(Board board, Meter meter) {
    return switch (familyFor(board)) {
      case LINES -> lineEngine(board, meter);
      case GRAVITY -> new GravityEngine(rule.k(), board.rows(), board.cols());
      case ANY -> general();
    };
  }

  /** The engine that asks the rules about everything. */
  OwnRulesEngine general() {
    return new OwnRulesEngine(rule, sets);
  }

  /** For this board and those that follow from it. */
  ExactSearch exactSearchFor(Board board, Meter meter) {
    return switch (familyFor(board)) {
      case LINES ->
          new LineSolver(rule.rules(), lines.orElseThrow(), workspace(board, false, meter), meter);
      case GRAVITY ->
          GravitySolver.of(rule.k(), board.rows(), board.cols(), meter)
              .orElseGet(() -> new VerdictSolver(rule, meter));
      case ANY -> new VerdictSolver(rule, meter);
    };
  }

  /** Whether the board is evaluated by the network, given enough memory. */
  boolean usesNetwork(Board board) {
    return withNetwork && Network.suits(board);
  }

  private Engine lineEngine(Board board, Meter meter) {
    boolean network =
        usesNetwork(board)
            && meter.memoryLeft() >= 2 * Network.WORKING_BYTES
            && meter.tryReserve(Network.WORKING_BYTES);
    return new LineEngine(
        rule.rules(),
        lines.orElseThrow(),
        workspace(board, network, meter),
        network ? Pruning.WITH_NETWORK : Pruning.WITH_SHAPES);
  }

  private Workspace workspace(Board board, boolean network, Meter meter) {
    return new Workspace(lines.orElseThrow(), board, evaluations(network), meter);
  }

  private static Evaluation.Factory evaluations(boolean network) {
    return network ? Network.trained() : Weights.TUNED;
  }

  /** Whether no mark floats, as in every game under gravity. */
  private static boolean isSettled(Board board) {
    return Stream.of(Mark.values())
        .allMatch(
            mark ->
                board.cellsOf(mark).stream()
                    .allMatch(
                        cell ->
                            cell.row() == board.rows() - 1
                                || board.markAt(new Cell(cell.row() + 1, cell.col())).isPresent()));
  }
}
