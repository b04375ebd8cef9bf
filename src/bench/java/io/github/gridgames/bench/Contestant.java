package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.time.Duration;
import java.util.Locale;

/** One side of a match. */
interface Contestant extends AutoCloseable {
  /**
   * A level, a skill such as {@code 7}, or {@link Minimax} with a budget such as {@code 100ms} or
   * {@code 5000steps}. After {@code lambda-}, the bot is told nothing but who has won.
   */
  static Contestant named(String name, WinStrategy rules, long seed) {
    if (name.startsWith("lambda-")) {
      return named(name.substring("lambda-".length()), OwnRules.hidden(rules), seed);
    }
    String digits = name.replaceAll("\\D", "");
    if (digits.isEmpty() || digits.equals(name)) {
      MoveStrategy bot =
          digits.isEmpty()
              ? Level.valueOf(name.toUpperCase(Locale.ROOT)).bot(rules, seed)
              : Level.withSkill(Integer.parseInt(digits), rules, seed);
      return game -> bot.choose(game.board(), game.turn());
    }
    long amount = Long.parseLong(digits);
    return afreshEachGame(
        new Minimax(
            rules,
            name.endsWith("ms") ? Budget.of(Duration.ofMillis(amount)) : Budget.ofSteps(amount)));
  }

  private static Contestant afreshEachGame(Minimax minimax) {
    return new Contestant() {
      private MoveStrategy bot = minimax;

      @Override
      public void newGame(int size) {
        bot = minimax.forOneGame();
      }

      @Override
      public Cell move(Game game) {
        return bot.choose(game.board(), game.turn());
      }
    };
  }

  Cell move(Game game);

  default void newGame(int size) {}

  /** Waits until it can be asked, so that the wait is not counted as thought. */
  default void settle() {}

  @Override
  default void close() {}
}
