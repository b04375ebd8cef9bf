package io.github.gridgames.console;

import static io.github.gridgames.console.GameConsole.percent;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.MoveReview;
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
    Budget eachMove = Budget.ofSteps(STEPS / (game.moves().size() + 5L));
    List<MoveReview> moves = new Minimax(game.rules(), eachMove).review(game);
    StringJoiner mistakes = new StringJoiner("\n").setEmptyValue("No move gave much away.");
    for (int i = 0; i < moves.size(); i++) {
      MoveReview move = moves.get(i);
      if (move.cost() >= MISTAKE) {
        mistakes.add(
            "Move %d: %s played %s for %s of the points, where %s gave %s."
                .formatted(
                    i + 1,
                    move.player(),
                    names.apply(move.move()),
                    percent(move.score()),
                    names.apply(move.best().move()),
                    percent(move.best().score())));
      }
    }
    return "Moves played: " + moves.size() + ".\n" + mistakes;
  }
}
