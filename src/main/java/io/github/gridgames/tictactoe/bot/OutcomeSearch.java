package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.ownrules.CellOrder;
import io.github.gridgames.tictactoe.bot.internal.ownrules.VerdictSearch;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.proof.MakerBreakerSearch;
import io.github.gridgames.tictactoe.bot.internal.proof.ProofTable;
import io.github.gridgames.tictactoe.bot.internal.proof.Windows;
import io.github.gridgames.tictactoe.bot.internal.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.search.VcfSearch;
import java.util.List;
import java.util.Optional;

/**
 * Finds exact outcomes within one budget, by whichever search is sound and fastest for the rules
 * and the board, or throws {@link BudgetExceeded}. Not thread-safe.
 */
final class OutcomeSearch {
  /** With no more empty cells than this, the exact searches need no help. */
  private static final int FEW_CELLS = 30;

  private static final int BRIEF_STEPS = 30_000;

  private final WinStrategy rules;
  private final Optional<LineRule> lineRule;
  private final Meter meter;
  private final ProofTable proofs = new ProofTable();

  OutcomeSearch(WinStrategy rules, Meter meter) {
    this.rules = rules;
    this.meter = meter;
    lineRule = LineRule.of(rules);
  }

  Outcome outcome(Board board, Mark turn) {
    return judged(board, turn, rules.winner(board));
  }

  /** For the mover. */
  Outcome outcomeAfter(Board board, Mark turn, Cell move) {
    meter.spend(1);
    Board next = board.place(move, turn);
    return judged(next, turn.opponent(), rules.winnerAfter(next, move)).opposite();
  }

  private Outcome judged(Board board, Mark turn, Optional<Mark> winner) {
    if (Answers.fromRules(winner).isPresent()) {
      return winner.get() == turn ? Outcome.WIN : Outcome.LOSS;
    }
    if (board.isFull()) {
      return Outcome.DRAW;
    }
    if (lineRule.isPresent()) {
      Optional<Outcome> known = byLines(lineRule.get(), board, turn);
      if (known.isPresent()) {
        return known.get();
      }
    }
    return new VerdictSearch(rules, board, turn, CellOrder.busiestFirst(board, turn), meter)
        .outcome();
  }

  private Optional<Outcome> byLines(LineRule rule, Board board, Mark turn) {
    int longest = Math.max(board.rows(), board.cols());
    if (rule.k() > longest) {
      return Optional.of(Outcome.DRAW);
    }
    if (rule.misere()) {
      return Optional.empty();
    }
    boolean small = board.emptyCells().size() <= Windows.MAX_EMPTY;
    Optional<Outcome> forced =
        rule.hasShapes() ? byThreats(rule, board, turn, small) : Optional.empty();
    if (forced.isPresent()) {
      return forced;
    }
    if (small) {
      Windows windows = new Windows(rule.k(), board);
      // With no room for a longer line, exactly k is the same game as k or more.
      if (!rule.exact() || rule.k() == longest) {
        return Optional.of(byWindows(windows, turn));
      }
      if (!canFill(windows, turn, true) && !canFill(windows, turn.opponent(), false)) {
        return Optional.of(Outcome.DRAW);
      }
    }
    if (!rule.hasShapes()) {
      return Optional.empty();
    }
    if (board.emptyCells().size() > Scores.MAX_PLY) {
      throw meter.exceeded();
    }
    return Optional.of(
        new FullSearch(new Position(rule, board, turn, Weights.TUNED.newEvaluation(), meter), meter)
            .outcome());
  }

  /** A win or a loss by threats. On a small board that search is brief, as better proofs follow. */
  private Optional<Outcome> byThreats(LineRule rule, Board board, Mark turn, boolean small) {
    Position position = new Position(rule, board, turn, Weights.TUNED.newEvaluation(), meter);
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return Optional.of(Scores.outcomeOf(verdict));
    }
    if (position.emptyCount() <= FEW_CELLS) {
      return Optional.empty();
    }
    Meter effort = small ? meter.share(0.2).atMost(BRIEF_STEPS) : meter.share(0.9);
    if (new VcfSearch(position, effort.share(0.2)).shortest() != VcfSearch.NO_WIN) {
      return Optional.of(Outcome.WIN);
    }
    SelectiveSearch search = new SelectiveSearch(position, Pruning.TUNED, effort, true, 0);
    search.bestOf(RootMoves.of(position, true));
    return Optional.of(Scores.outcomeOf(search.score())).filter(outcome -> outcome != Outcome.DRAW);
  }

  private Outcome byWindows(Windows windows, Mark turn) {
    if (canWin(windows, turn, true)) {
      return Outcome.WIN;
    }
    return canWin(windows, turn.opponent(), false) ? Outcome.LOSS : Outcome.DRAW;
  }

  /** Most draws hold even if the defender only ever blocks, which is far cheaper to prove. */
  private boolean canWin(Windows windows, Mark attacker, boolean toMove) {
    long[] own = windows.of(attacker);
    long[] other = windows.of(attacker.opponent());
    return canFill(windows, attacker, toMove)
        && new MakerBreakerSearch(own, other, windows.symmetries(), proofs, meter)
            .attackerWins(toMove);
  }

  /** Whether a side fills a window against a defender whose own lines count for nothing. */
  private boolean canFill(Windows windows, Mark attacker, boolean toMove) {
    List<int[]> symmetries = windows.symmetries();
    return new MakerBreakerSearch(windows.of(attacker), new long[0], symmetries, proofs, meter)
        .attackerWins(toMove);
  }
}
