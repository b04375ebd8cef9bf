package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The matches that can be asked for. */
final class Series {
  private static final int USUAL_MILLIS = 100;
  private static final int USUAL_DEPTH = 3;

  private Series() {}

  /**
   * Our bot against another program. The sides are the bot's name or its milliseconds a move, and
   * after a slash what the program is set to.
   */
  static void againstEngine(
      Games games, String sides, Arena arena, Optional<Path> file, List<String> commandLine)
      throws IOException {
    String[] parts = sides.split("/", 2);
    String name = parts[0].matches("\\d+") ? parts[0] + "ms" : parts[0];
    int ourMillis =
        name.matches("\\d+ms") ? Integer.parseInt(name.replace("ms", "")) : USUAL_MILLIS;
    Optional<Integer> setting = Stream.of(parts).skip(1).findFirst().map(Integer::valueOf);
    Contestant bot = Contestant.named(name, arena.rules(), 0);
    IntFunction<List<Cell>> openings =
        file.isPresent() ? Openings.read(file.get(), arena) : openings(arena);
    try (Contestant engine = engine(arena, commandLine, setting, ourMillis)) {
      new Match(arena, bot, engine).play(name + " against " + engine, games, openings);
    }
  }

  private static Contestant engine(
      Arena arena, List<String> commandLine, Optional<Integer> setting, int ourMillis)
      throws IOException {
    return switch (arena) {
      case CONNECT6 -> new Cloudict(commandLine, setting.orElse(USUAL_DEPTH));
      case ULTIMATE -> new Crossfish(commandLine, setting.orElse(ourMillis));
      case PENTE, REVERSI -> {
        if (setting.isPresent()) {
          throw new IllegalArgumentException(
              "An adapter is set on its own command line, not by /" + setting.get());
        }
        yield new AdaptedEngine(commandLine);
      }
      default -> new GomocupEngine(commandLine, setting.orElse(ourMillis), arena.rules());
    };
  }

  /** Each bot plays the one before it. */
  static void ladder(Games games, Arena arena, List<String> bots) {
    IntFunction<List<Cell>> openings = openings(arena);
    for (int i = 1; i < bots.size(); i++) {
      Contestant higher = Contestant.named(bots.get(i), arena.rules(), 1);
      Contestant lower = Contestant.named(bots.get(i - 1), arena.rules(), 2);
      new Match(arena, higher, lower)
          .play(bots.get(i) + " against " + bots.get(i - 1), games, openings);
    }
  }

  /** The first bot plays each of the others, always as X. */
  static void asX(int games, Arena arena, List<String> bots) {
    for (String other : bots.subList(1, bots.size())) {
      Contestant first = Contestant.named(bots.get(0), arena.rules(), 1);
      new Match(arena, first, Contestant.named(other, arena.rules(), 2))
          .playAsX(bots.get(0) + " as X against " + other, games);
    }
  }

  private static IntFunction<List<Cell>> openings(Arena arena) {
    Map<Integer, List<Cell>> made = new HashMap<>();
    return number -> made.computeIfAbsent(number, seed -> Openings.random(arena, seed));
  }
}
