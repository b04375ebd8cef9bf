package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;

/** Positions for the searches' own tests. */
public final class Positions {
  private Positions() {}

  public static Workspace workspace(WinStrategy rules, Board board) {
    LineRule rule = LineRule.of(RuleDescriptor.of(rules)).orElseThrow();
    return new Workspace(rule, board, Weights.TUNED, ample());
  }

  public static Meter ample() {
    return new Meter(Endgames.AMPLE);
  }
}
