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
      int games, int millis, Variant variant, Optional<Path> file, List<String> commandLine)
      throws IOException {
    IntFunction<List<Cell>> openings =
        file.isPresent() ? Openings.read(file.get(), variant) : openings(variant);
    try (Contestant engine = new GomocupEngine(commandLine, millis, variant.rules())) {
      new Match(variant, Contestant.named(millis + "ms", variant.rules(), 0), engine)
          .play("Minimax against the engine", games, openings);
    }
  }

  /** Each bot plays the one before it. */
  static void ladder(int games, Variant variant, List<String> bots) {
    IntFunction<List<Cell>> openings = openings(variant);
    for (int i = 1; i < bots.size(); i++) {
      Contestant higher = Contestant.named(bots.get(i), variant.rules(), 1);
      Contestant lower = Contestant.named(bots.get(i - 1), variant.rules(), 2);
      new Match(variant, higher, lower)
          .play(bots.get(i) + " against " + bots.get(i - 1), games, openings);
    }
  }

  private static IntFunction<List<Cell>> openings(Variant variant) {
    Map<Integer, List<Cell>> made = new HashMap<>();
    return number -> made.computeIfAbsent(number, seed -> Openings.random(variant, seed));
  }
}
