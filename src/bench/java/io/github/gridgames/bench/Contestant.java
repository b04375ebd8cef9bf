package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.TrainedEvaluator;
import java.time.Duration;
import java.util.stream.Stream;

/** One side of a match. */
interface Contestant extends AutoCloseable {
  /**
   * A level, a skill such as {@code 7} or {@code skill-7}, {@code random}, or {@link Minimax} with
   * a budget such as {@code 100ms} or {@code 5000steps}. After {@code lambda-}, the bot is told
   * nothing but who has won. At Ultimate there is also {@code uct-} with a time.
   */
  static Contestant named(String name, WinStrategy rules, long seed) {
    if (name.startsWith("lambda-")) {
      return named(name.substring("lambda-".length()), OwnRules.hidden(rules), seed);
    }
    if (name.matches("\\d+ms")) {
      return minimax(rules, Budget.of(Duration.ofMillis(numberIn(name))));
    }
    if (name.matches("trained-\\d+ms")) {
      Budget minute = Budget.of(Duration.ofMinutes(1));
      Minimax bot = new Minimax(rules, Budget.of(Duration.ofMillis(numberIn(name))));
      return afreshEachGame(bot.with(TrainedEvaluator.train(new Game(rules).state(), minute, 1)));
    }
    if (name.matches("\\d+steps")) {
      return minimax(rules, Budget.ofSteps(numberIn(name)));
    }
    if (name.matches("(skill-)?\\d+")) {
      return of(Level.withSkill(Math.toIntExact(numberIn(name)), rules, seed));
    }
    if (name.matches("uct-\\d+ms")) {
      return new TextbookUct(numberIn(name), seed);
    }
    if (name.equals("random")) {
      return of(new RandomMove(rules, seed));
    }
    return Stream.of(Level.values())
        .filter(level -> level.name().equalsIgnoreCase(name))
        .findAny()
        .map(level -> of(level.bot(rules, seed)))
        .orElseThrow(() -> new IllegalArgumentException("There is no bot called '" + name + "'"));
  }

  private static long numberIn(String name) {
    return Long.parseLong(name.replaceAll("\\D", ""));
  }

  /** The library's strongest bot for a budget. */
  private static Contestant minimax(WinStrategy rules, Budget budget) {
    return afreshEachGame(new Minimax(rules, budget));
  }

  private static Contestant of(MoveStrategy bot) {
    return game -> ask(bot, game);
  }

  /** A state would tell a bot the rules, so it gets one only where it needs the moves. */
  private static Cell ask(MoveStrategy bot, Game game) {
    return game.rules() instanceof Variant
        ? bot.choose((InProgress) game.state())
        : bot.choose(game.board(), game.turn());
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
        return ask(bot, game);
      }
    };
  }

  Cell move(Game game);

  /** What it has to add to the times of its turns. */
  default String effort() {
    return "";
  }

  default void newGame(int size) {}

  /** Whether it cannot follow a game in which one side moves twice running. */
  default boolean needsAlternateTurns() {
    return false;
  }

  /** Waits until it can be asked, so that the wait is not counted as thought. */
  default void settle() {}

  @Override
  default void close() {}
}
