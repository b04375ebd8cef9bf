package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.bench.EnumSource;
import io.github.gridgames.bench.LinearSystem;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.internal.guess.Comparisons.Trial;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the weights of {@link GuessFeature} to how rival guesses fared on the same mines, and
 * rewrites them in its source file. It plays negative seeds, which no measurement uses. It sits in
 * their package because it reads the look-ahead's internals.
 */
public final class FeatureTuner {
  private static final List<Difficulty> MIX =
      List.of(
          Difficulty.EXPERT,
          Difficulty.EXPERT,
          Difficulty.EXPERT,
          Difficulty.INTERMEDIATE,
          Difficulty.BEGINNER);

  /** The present weights count as much as this many trials, which keeps noise from moving them. */
  private static final double INERTIA = 6_000;

  private FeatureTuner() {}

  public static void run(int games, long firstSeed) throws IOException {
    double[] weights = Stream.of(GuessFeature.values()).mapToDouble(GuessFeature::weight).toArray();
    LinearSystem system = new LinearSystem(weights, 1e-9);
    Progress progress = new Progress("games", games);
    AtomicInteger trials = new AtomicInteger();
    IntStream.range(0, games)
        .parallel()
        .forEach(
            i -> {
              long seed = -1 - firstSeed - i;
              MinePlacer placer = new RandomPlacer(seed, FirstClick.values()[i % 2]);
              List<List<Trial>> groups =
                  Comparisons.of(new MinesweeperGame(MIX.get(i % MIX.size()), placer), seed);
              synchronized (system) {
                groups.forEach(group -> trials.addAndGet(add(group, weights, system)));
                progress.advance(() -> trials + " trials");
              }
            });
    system.damp(INERTIA / trials.get());
    system.improve(weights);
    EnumSource.rewrite(
        GuessFeature.class,
        feature -> String.format(Locale.ROOT, "%.4f", weights[feature.ordinal()]));
  }

  /** Only how a trial differs from the others of its position says anything about choosing. */
  private static int add(List<Trial> group, double[] weights, LinearSystem system) {
    double meanResult = group.stream().mapToDouble(Trial::result).average().orElseThrow();
    double[] means = new double[weights.length];
    Arrays.setAll(
        means, i -> group.stream().mapToDouble(trial -> trial.vector()[i]).average().orElseThrow());
    for (Trial trial : group) {
      double[] differences = new double[weights.length];
      Arrays.setAll(differences, i -> trial.vector()[i] - means[i]);
      system.add(
          differences, LinearSystem.dot(weights, differences) - (trial.result() - meanResult), 1);
    }
    return group.size();
  }
}
