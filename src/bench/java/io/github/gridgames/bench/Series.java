package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** The matches that can be asked for. */
final class Series {
  private Series() {}

  static void againstEngine(
      Games games,
      int ourMillis,
      int itsMillis,
      Arena arena,
      Optional<Path> file,
      List<String> commandLine)
      throws IOException {
    IntFunction<List<Cell>> openings =
        file.isPresent() ? Openings.read(file.get(), arena) : openings(arena);
    try (Contestant engine =
        arena == Arena.ULTIMATE
            ? new Crossfish(commandLine, itsMillis)
            : new GomocupEngine(commandLine, itsMillis, arena.rules())) {
      new Match(arena, Contestant.named(ourMillis + "ms", arena.rules(), 0), engine)
          .play(
              "Minimax at " + ourMillis + " ms against the engine at " + itsMillis,
              games,
              openings);
    }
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
