package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/**
 * Finds exact outcomes within one budget, by whichever search is sound and fastest for the rules
 * and the board, or throws {@link BudgetExceeded}. Not thread-safe.
 */
final class Judge {
  /** With no more empty cells than this, the exact searches need no help. */
  private static final int FEW_CELLS = 30;

  private static final int GLANCE_STEPS = 30_000;

  private final WinStrategy rules;
  private final Optional<LineRule> lineRule;
  private final Meter meter;
  private final ProofTable proofs = new ProofTable();

  Judge(WinStrategy rules, Meter meter) {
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
    return new BlindSearch(rules, board, turn, CellOrder.busiestFirst(board, turn), meter)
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
        return Optional.of(byProver(windows, turn));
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
        new FullSearch(new Position(rule, board, turn, Weights.TUNED, meter), meter).outcome());
  }

  /** A win or a loss by threats. On a small board that gets a glance, as better proofs follow. */
  private Optional<Outcome> byThreats(LineRule rule, Board board, Mark turn, boolean small) {
    Position position = new Position(rule, board, turn, Weights.TUNED, meter);
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return Optional.of(Scores.outcomeOf(verdict));
    }
    if (position.emptyCount() <= FEW_CELLS) {
      return Optional.empty();
    }
    Meter effort = small ? meter.share(0.2).atMost(GLANCE_STEPS) : meter.share(0.9);
    if (new FourChains(position, effort.share(0.2)).shortest() != FourChains.NO_WIN) {
      return Optional.of(Outcome.WIN);
    }
    SelectiveSearch search = new SelectiveSearch(position, Pruning.TUNED, effort, true, 0);
    search.bestOf(RootMoves.of(position, true));
    return Optional.of(Scores.outcomeOf(search.score())).filter(outcome -> outcome != Outcome.DRAW);
  }

  private Outcome byProver(Windows windows, Mark turn) {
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
        && new Prover(own, other, windows.symmetries(), proofs, meter).attackerWins(toMove);
  }

  /** Whether a side fills a window against a defender whose own lines count for nothing. */
  private boolean canFill(Windows windows, Mark attacker, boolean toMove) {
    List<int[]> symmetries = windows.symmetries();
    return new Prover(windows.of(attacker), new long[0], symmetries, proofs, meter)
        .attackerWins(toMove);
  }
}
