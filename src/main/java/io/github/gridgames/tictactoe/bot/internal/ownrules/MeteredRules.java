package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Optional;

/** Asks the rules on a search's behalf, and pays for each question. Not thread-safe. */
final class MeteredRules {
  private static final int CELLS_PER_STEP = 64;

  private final WinStrategy rules;
  private final Meter meter;
  private final int cols;
  private final boolean builtIn;
  private final int verdictSteps;

  MeteredRules(RuleDescriptor rule, Board board, Meter meter) {
    this.meter = meter;
    rules = rule.rules();
    cols = board.cols();
    builtIn = rule.kind() != RuleDescriptor.Kind.OWN;
    verdictSteps = verdictSteps(rule, board);
  }

  /** What one verdict is taken to cost: a user's rules may read every cell. */
  static int verdictSteps(RuleDescriptor rule, Board board) {
    return rule.kind() == RuleDescriptor.Kind.OWN
        ? 1 + board.rows() * board.cols() / CELLS_PER_STEP
        : 1;
  }

  Meter meter() {
    return meter;
  }

  /** Whether the budget is spent. The rules are still asked, so it is for the search to stop. */
  boolean isSpent() {
    return meter.hasRunOut();
  }

  Cell cellAt(int index) {
    return new Cell(index / cols, index % cols);
  }

  int indexOf(Cell cell) {
    return cell.row() * cols + cell.col();
  }

  /** An allowed move is paid for by the verdict that follows it. */
  boolean allows(Board board, Cell cell, Mark mark) {
    if (board.markAt(cell).isPresent()) {
      return false;
    }
    boolean allowed = rules.allows(board, cell, mark);
    if (!allowed) {
      pay(1);
    }
    return allowed;
  }

  Optional<Mark> winnerAfter(Board board, Cell move) {
    pay(verdictSteps);
    return Answers.fromRules(rules.winnerAfter(board, move));
  }

  Optional<Mark> winner(Board board) {
    pay(verdictSteps);
    return Answers.fromRules(rules.winner(board));
  }

  private void pay(int steps) {
    if (builtIn) {
      meter.trySpend(steps);
    } else {
      meter.trySpendSlowly(steps);
    }
  }
}
