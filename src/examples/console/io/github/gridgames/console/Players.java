package io.github.gridgames.console;

import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Who plays X and O, by the names of the options. */
record Players(String x, String o, long seed) {
  /** The other way round, and with other luck. */
  Players forRematch() {
    return new Players(o, x, seed + 2);
  }

  /** A person's mark has no entry. */
  Map<Mark, MoveStrategy> bots(WinStrategy rules) {
    Map<Mark, MoveStrategy> bots = new EnumMap<>(Mark.class);
    botCalled(x, rules, seed).ifPresent(bot -> bots.put(Mark.X, bot));
    botCalled(o, rules, seed + 1).ifPresent(bot -> bots.put(Mark.O, bot));
    return bots;
  }

  private static Optional<MoveStrategy> botCalled(String name, WinStrategy rules, long seed) {
    if (name.matches("-?\\d+")) {
      return Optional.of(Level.withSkill(Options.wholeNumber(name), rules, seed));
    }
    return switch (Options.lower(name)) {
      case "human" -> Optional.empty();
      case "random" -> Optional.of(new RandomMove(rules, seed));
      case "minimax" -> Optional.of(new Minimax(rules));
      case "easy", "medium", "hard", "best" ->
          Optional.of(Level.valueOf(name.toUpperCase(Locale.ROOT)).bot(rules, seed));
      default -> throw new IllegalArgumentException("There is no player called '" + name + "'");
    };
  }
}
