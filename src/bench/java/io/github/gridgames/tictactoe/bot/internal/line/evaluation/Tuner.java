package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.bench.Arena;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes {@link TunedWeights}. Each round plays games with the weights so far, then fits the
 * evaluation to what deeper search and the results said, and the move order to the moves chosen.
 */
public final class Tuner {
  private static final Path SOURCE =
      Path.of(
          "src/main/java/io/github/gridgames/tictactoe/bot/internal/line/evaluation/TunedWeights.java");

  /** Games of weaker weights fade out after this many rounds. */
  private static final int ROUNDS_KEPT = 3;

  private Tuner() {}

  /** Starts from the present weights, and rewrites their source file after each round. */
  public static void run(int rounds, int games, int steps, long seed) throws IOException {
    Weights weights = Weights.TUNED;
    Position position = RecordedGame.blankPosition(Arena.FREESTYLE);
    List<List<Sample>> byRound = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      List<Sample> fresh = new ArrayList<>();
      Progress progress = new Progress("round " + (round + 1) + ", games", games);
      SelfPlay player = new SelfPlay(Arena.FREESTYLE, weights, Pruning.WITH_SHAPES, steps);
      for (int game = 0; game < games; game++) {
        player
            .play(seed + (long) round * games + game)
            .replay(position, (move, target) -> fresh.add(Sample.of(position, move, target)));
        progress.advance(() -> fresh.size() + " positions");
      }
      byRound.add(fresh);
      List<Sample> samples =
          byRound.stream()
              .skip(Math.max(0, byRound.size() - ROUNDS_KEPT))
              .flatMap(List::stream)
              .toList();
      FittedWeights fitted = new FittedWeights(ValueFit.fit(samples), OrderFit.fit(samples, seed));
      weights = fitted.weights();
      Files.writeString(SOURCE, fitted.source());
      System.out.println("wrote " + SOURCE + " from " + samples.size() + " positions");
    }
  }
}
