package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;

/** What the general loop's tests set up. */
final class Loops {
  private Loops() {}

  static Meter ample() {
    return new Meter(Budget.ofSteps(Long.MAX_VALUE));
  }

  static InProgress state(WinStrategy rules, Board board, Mark turn) {
    return (InProgress) new Game(board, rules, turn).state();
  }

  static WinningSets learn(WinStrategy rules, Board board) {
    return new SetMemory(RuleDescriptor.of(rules), true).recall(board, null, ample());
  }

  static MeteredRules metered(InProgress state) {
    return new MeteredRules(RuleDescriptor.of(state.rules()), state.board(), ample());
  }

  static GeneralLoop loop(InProgress state, boolean exact) {
    RuleDescriptor rule = RuleDescriptor.of(state.rules());
    return new GeneralLoop(rule, new SetMemory(rule, false), state.board(), exact, 0, ample());
  }

  /** The moves as the weak levels see them. */
  static RootMoves opened(InProgress state) {
    RootMoves moves = RootMoves.of(state, state.legalMoves());
    loop(state, false).open(moves, ample());
    return moves;
  }

  /** The moves after a search of so many steps. */
  static RootMoves searched(InProgress state, long steps) {
    RootMoves moves = RootMoves.of(state, state.legalMoves());
    GeneralLoop loop = loop(state, false);
    Meter meter = new Meter(Budget.ofSteps(steps));
    loop.open(moves, meter);
    int round = 1;
    while (loop.deepen(moves, round, meter) && !meter.isExhausted()) {
      round++;
    }
    moves.promoteBest();
    return moves;
  }
}
