package io.github.gridgames.tictactoe.bot.internal.line;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.bot.internal.root.Root;

/** Searches with a tuner's own evaluation and pruning. */
public final class Searches {
  private Searches() {}

  /** The best move of a game that goes on, with its score. */
  public static RootMove best(Game game, Workspace workspace, Pruning pruning, Meter meter) {
    RootMoves moves =
        RootMoves.of((InProgress) game.state(), game.legalMoves(), game.legalMoves().size());
    new Root(moves, unused -> new LineLoop(workspace, pruning, false, 0), meter)
        .analyze(1, () -> {});
    return moves.first();
  }
}
