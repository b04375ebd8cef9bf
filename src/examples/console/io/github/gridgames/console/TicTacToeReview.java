package io.github.gridgames.console;

import static io.github.gridgames.console.GameConsole.percent;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Finds the moves that gave points away. */
final class TicTacToeReview {
  /** For the whole game, which takes a few seconds. */
  private static final int STEPS = 2_000_000;

  /** A smaller drop in the expected points may be the noise of a short search. */
  private static final double MISTAKE = 0.15;

  private TicTacToeReview() {}

  static String of(Game game, Function<Cell, String> names) {
    List<Cell> moves = game.moves();
    Minimax judge = new Minimax(game.rules(), Budget.ofSteps(STEPS / (2L * moves.size() + 10)));
    StringJoiner review = new StringJoiner("\n").setEmptyValue("No move gave much away.");
    GameState state = game.start();
    for (int i = 0; i < moves.size(); i++) {
      Mark mover = ((InProgress) state).turn();
      Analysis best = judge.analyze(state.board(), mover);
      Cell move = moves.get(i);
      state = state.play(move);
      double kept = move.equals(best.move()) ? best.score() : scoreOf(mover, state, judge);
      if (best.score() - kept >= MISTAKE) {
        review.add(
            "Move %d: %s played %s for %s of the points, where %s gave %s."
                .formatted(
                    i + 1,
                    mover,
                    names.apply(move),
                    percent(kept),
                    names.apply(best.move()),
                    percent(best.score())));
      }
    }
    return "Moves played: " + moves.size() + ".\n" + review;
  }

  private static double scoreOf(Mark mover, GameState after, Minimax judge) {
    if (after instanceof InProgress next) {
      return 1 - judge.analyze(next.board(), next.turn()).score();
    }
    return after instanceof Won won ? (won.winner() == mover ? 1 : 0) : 0.5;
  }
}
