package io.github.gridgames.gomocup;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** What the manager has said by INFO. That gets no answer, so a bad value fails the next move. */
final class Info {
  record Settings(WinStrategy rules, Budget budget) {}

  private static final long USUAL_TURN_MILLIS = 5_000;

  /** For the pipes and for a pause of the collector. */
  private static final long RESERVE_MILLIS = 20;

  /** A move takes at most this share of the match's remaining time. */
  private static final int MOVES_AHEAD = 10;

  /** The JVM needs the rest. */
  private static final int TABLES_SHARE_OF_MEMORY = 4;

  private final Map<String, String> values = new HashMap<>();

  void put(String keyAndValue) {
    String[] words = keyAndValue.split("\\s+", 2);
    values.put(words[0].toLowerCase(Locale.ROOT), words.length > 1 ? words[1] : "");
  }

  Settings settings() {
    Budget budget = Budget.of(Duration.ofMillis(Math.max(1, millis() * 9 / 10 - RESERVE_MILLIS)));
    long limit = number("max_memory", 0);
    long bytes = Math.min(limit, Runtime.getRuntime().maxMemory()) / TABLES_SHARE_OF_MEMORY;
    return new Settings(rules(), limit == 0 ? budget : budget.withMemory(bytes));
  }

  private WinStrategy rules() {
    return switch (values.getOrDefault("rule", "0")) {
      case "0" -> new KInARow(5);
      case "1" -> new ExactlyKInARow(5);
      case "4" -> new Renju();
      default ->
          throw new IllegalArgumentException(
              "Rule '"
                  + values.get("rule")
                  + "' is not 0 (freestyle), 1 (exactly five) or 4 (renju)");
    };
  }

  /** It shrinks by halves, as each new budget needs a new bot, which has forgotten its table. */
  private long millis() {
    long millis = Math.min(number("timeout_turn", USUAL_TURN_MILLIS), Integer.MAX_VALUE);
    long match = number("timeout_match", Long.MAX_VALUE);
    long left = match == 0 ? Long.MAX_VALUE : number("time_left", match);
    while (millis > 0 && millis > left / MOVES_AHEAD) {
      millis /= 2;
    }
    return millis;
  }

  private long number(String key, long otherwise) {
    try {
      return values.containsKey(key) ? Long.parseLong(values.get(key)) : otherwise;
    } catch (NumberFormatException notOne) {
      throw new IllegalArgumentException(
          key + " must be a whole number, but is '" + values.get(key) + "'", notOne);
    }
  }
}
