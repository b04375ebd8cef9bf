package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Position;

/** Judges openings for the match runner. */
public final class Balance {
  /** The side to move is given a chance of 43% to 57%. */
  private static final int EVEN = 56;

  private Balance() {}

  /** A cheap search weeds out most openings before a deep one looks. */
  public static boolean isEven(Game game) {
    return Math.abs(score(game, 3_000)) <= 2 * EVEN && Math.abs(score(game, 100_000)) <= EVEN;
  }

  private static int score(Game game, int steps) {
    Meter meter = new Meter(Budget.ofSteps(steps));
    LineRule rule = LineRule.of(game.rules()).orElseThrow();
    Position position =
        new Position(rule, game.board(), game.turn(), Weights.TUNED.newEvaluation(), meter);
    SelectiveSearch search = new SelectiveSearch(position, Pruning.TUNED, meter, false, 0);
    search.bestOf(RootMoves.of(position, false));
    return search.score();
  }
}
