package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.solver.internal.guess.BudgetGains;
import io.github.gridgames.minesweeper.solver.internal.guess.FeatureTuner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The Minesweeper commands of {@link Bench}. */
final class MineBench {
  static final String USAGE =
      """
        odds [FILE]               odds and hints on the views in FILE, or on views from play
        win-rate [GAMES [PATTERN]]  auto-play, on rows such as "expert OPENING"
        paired [GAMES [OPENING|SAFE_CELL]]  Expert layouts, played by the solver and by COMMAND
        budgets [GAMES [STEPS...]]  what each budget gains over the one before, on Expert
        no-guess                  no-guess boards: time, failures and 3BV
        grades                    the same for boards of each grade
        hints                     hints, followed through whole games
        review                    reviewing Expert games, beside playing them out
        lucky [GAMES]             Expert games of sound play with a LuckyPlacer, and its rescues
        hostile                   the solver on views made to defeat it
        tune-mines [GAMES [SEED]]   rewrites the weights in GuessFeature.java
      """;

  private MineBench() {}

  /** Returns false if the name is none of these. */
  static boolean run(String name, List<String> args) throws IOException {
    switch (name) {
      case "odds" ->
          OddsTimes.run(args.isEmpty() ? Views.fromPlay(1_000) : Views.read(Path.of(args.get(0))));
      case "win-rate" -> WinRates.run(number(args, 0, 100_000), word(args, 1, ""));
      case "budgets" -> BudgetGains.run(number(args, 0, 2_000), budgets(args));
      case "no-guess" -> NoGuessBoards.run();
      case "grades" -> NoGuessBoards.graded();
      case "hints" -> Teaching.hints();
      case "review" -> Teaching.reviews();
      case "lucky" -> LuckyGames.run(number(args, 0, 10_000));
      case "hostile" -> OddsTimes.hostile();
      case "tune-mines" -> FeatureTuner.run(number(args, 0, 200_000), number(args, 1, 0));
      default -> {
        return false;
      }
    }
    return true;
  }

  static void paired(List<String> args, List<String> peer) throws IOException {
    PairedGames.run(number(args, 0, 12_000), FirstClick.valueOf(word(args, 1, "OPENING")), peer);
  }

  private static List<Long> budgets(List<String> args) {
    return args.size() > 2
        ? args.stream().skip(1).map(Long::valueOf).toList()
        : List.of(10_000L, 100_000L, 1_000_000L);
  }

  private static int number(List<String> args, int place, int otherwise) {
    return Integer.parseInt(word(args, place, Integer.toString(otherwise)));
  }

  private static String word(List<String> args, int place, String otherwise) {
    return place < args.size() ? args.get(place) : otherwise;
  }
}
