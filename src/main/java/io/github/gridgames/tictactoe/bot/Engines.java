package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravityEngine;
import io.github.gridgames.tictactoe.bot.internal.gravity.GravitySolver;
import io.github.gridgames.tictactoe.bot.internal.ownrules.OwnRulesEngine;
import io.github.gridgames.tictactoe.bot.internal.ownrules.SetMemory;
import io.github.gridgames.tictactoe.bot.internal.ownrules.VerdictSolver;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.proof.LineSolver;
import io.github.gridgames.tictactoe.bot.internal.search.Engine;
import io.github.gridgames.tictactoe.bot.internal.search.ExactSearch;
import io.github.gridgames.tictactoe.bot.internal.search.Workspace;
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

  /** Unless it is metered, learning a user's rules costs a move's budget nothing. */
  Engines(WinStrategy rules, boolean meteredLearning) {
    rule = RuleDescriptor.of(rules);
    lines = LineRule.withShapes(rule);
    sets = new SetMemory(rule, meteredLearning);
    // Loaded here, so that no move's budget pays for it.
    lines.ifPresent(line -> Weights.TUNED.newEvaluation());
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
      case LINES -> new LineEngine(rule.rules(), lines.orElseThrow(), workspace(board, meter));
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
          new LineSolver(rule.rules(), lines.orElseThrow(), workspace(board, meter), meter);
      case GRAVITY ->
          GravitySolver.of(rule.k(), board.rows(), board.cols(), meter)
              .orElseGet(() -> new VerdictSolver(rule, meter));
      case ANY -> new VerdictSolver(rule, meter);
    };
  }

  private Workspace workspace(Board board, Meter meter) {
    return new Workspace(lines.orElseThrow(), board, Weights.TUNED::newEvaluation, meter);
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
