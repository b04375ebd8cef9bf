package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.root.Root;

/** Solves Connect Four by search alone, which is what other solvers can be compared with. */
public final class WithoutBook {
  private WithoutBook() {}

  /** The mover's score, as {@link Scores} has it. Only if it is perfect does it tell the length. */
  public static int solve(InProgress state, boolean perfectly) {
    return new Root(
            RootMoves.of(state, state.legalMoves(), state.legalMoves().size()),
            meter ->
                GravityLoop.of(OpeningBook.K, state.board(), OpeningBook.EMPTY, true, 0, meter),
            new Meter(Budget.ofSteps(Long.MAX_VALUE)))
        .solve(perfectly);
  }
}
