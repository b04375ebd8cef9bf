package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patch;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RuleStudy;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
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

  static GameKnowledge learn(WinStrategy rules, Board board) {
    RuleStudy study =
        new RuleStudy(RuleDescriptor.of(rules), state(rules, board, Mark.X), Patch.around(board));
    study.advance(ample());
    return study.knowledge();
  }

  static MeteredRules metered(InProgress state) {
    return new MeteredRules(RuleDescriptor.of(state.rules()), state.board(), ample());
  }

  static GeneralLoop loop(InProgress state, boolean exact) {
    MeteredRules rules = metered(state);
    Experience experience = new Experience(rules.rule(), null, Budget.ofSteps(Long.MAX_VALUE), 0);
    GeneralLoop loop = new GeneralLoop(rules, experience, null, ample(), exact, 0);
    if (exact) {
      loop.open(RootMoves.of(state, state.legalMoves(), state.legalMoves().size()), ample());
    }
    return loop;
  }

  /** The moves as the weak levels see them. */
  static RootMoves opened(InProgress state) {
    RootMoves moves = RootMoves.of(state, state.legalMoves(), state.legalMoves().size());
    loop(state, false).open(moves, ample());
    return moves;
  }

  /** The moves after a search of so many steps. */
  static RootMoves searched(InProgress state, long steps) {
    RootMoves moves = RootMoves.of(state, state.legalMoves(), state.legalMoves().size());
    new Root(moves, meter -> loop(state, false), new Meter(Budget.ofSteps(steps)))
        .analyze(1, () -> {});
    moves.promoteBest();
    return moves;
  }
}
