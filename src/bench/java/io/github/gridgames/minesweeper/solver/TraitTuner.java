package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.LinearSystem;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.RandomPlacer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Fits the weights of {@link Trait} to how games went on after each guess, and rewrites them in its
 * source file. It plays negative seeds, which no measurement uses. It sits in the solver's package
 * because it reads its internals.
 */
public final class TraitTuner {
  private static final Path SOURCE =
      Path.of("src/main/java/io/github/gridgames/minesweeper/solver/Trait.java");
  private static final Budget AMPLE = Budget.ofSteps(10_000_000);
  private static final List<Difficulty> MIX =
      List.of(
          Difficulty.EXPERT,
          Difficulty.EXPERT,
          Difficulty.EXPERT,
          Difficulty.INTERMEDIATE,
          Difficulty.BEGINNER);
  private static final int ITERATIONS = 8;
  private static final double RIDGE = 3;

  /** With fewer layouts than e to this, the exact search decides and the weights do not matter. */
  private static final double LEAST_ENTROPY = 5;

  private final List<double[]> measures = new ArrayList<>();
  private final List<Double> results = new ArrayList<>();

  private record Guess(double safety, double baseline, Optional<double[]> after) {}

  private TraitTuner() {}

  public static void run(int games, long firstSeed) throws IOException {
    TraitTuner tuner = new TraitTuner();
    Progress progress = new Progress("games", games);
    for (int i = 0; i < games; i++) {
      FirstClick rule = FirstClick.values()[i % 2];
      tuner.play(
          new MinesweeperGame(MIX.get(i % MIX.size()), new RandomPlacer(-1 - firstSeed - i, rule)));
      progress.advance(() -> tuner.results.size() + " guesses");
    }
    double[] weights = tuner.fit();
    String source = Files.readString(SOURCE);
    for (Trait trait : Trait.values()) {
      String entry = String.format(Locale.ROOT, "  %s(%.4f)", trait, weights[trait.ordinal()]);
      source = source.replaceFirst("  " + trait + "\\(.*\\)", entry);
    }
    Files.writeString(SOURCE, source);
    System.out.println("wrote " + SOURCE + " from " + tuner.results.size() + " guesses");
  }

  private void play(MinesweeperGame game) {
    Player player = new Player(game.view().grid(), AMPLE);
    List<Guess> guesses = new ArrayList<>();
    game.reveal(player.choose(game.view()));
    for (player.revealSafeCells(game); !game.isOver(); player.revealSafeCells(game)) {
      guesses.add(guess(game, player.choose(game.view())));
    }
    // Whether a guess survived is luck of known odds. Taking it out against a baseline leaves the
    // results' mean as it is, and makes them far less noisy.
    boolean survived = game.state() == MinesweeperState.WON;
    double result = 1;
    for (int i = guesses.size() - 1; i >= 0; i--, survived = true) {
      Guess guess = guesses.get(i);
      if (guess.after().isPresent()) {
        measures.add(guess.after().get());
        results.add(result);
      }
      result = guess.safety() * guess.baseline() + (survived ? result - guess.baseline() : 0);
    }
  }

  private static Guess guess(MinesweeperGame game, Cell cell) {
    Field field = new Field(game.view().grid());
    Knowledge known = Knowledge.of(field, game.view());
    Counter counter = new Counter(field);
    Census census = counter.countOrRefuse(known, new Meter(AMPLE));
    double safety = 1 - census.riskByCell(known)[field.indexOf(cell)];
    double baseline = 0.85 - known.minesLeft() / 250.0;
    census.settleProved(known);
    known.propagate();
    game.reveal(cell);
    if (game.isOver() || census.logLayouts() < LEAST_ENTROPY || safety <= 0.5) {
      return new Guess(safety, baseline, Optional.empty());
    }
    int before = known.changeCount();
    known.open(field.indexOf(cell), game.tile(cell).adjacentMines());
    Census after = counter.countOrRefuse(known, new Meter(AMPLE));
    return new Guess(safety, baseline, Optional.of(new Prospects(known, before, after).measures()));
  }

  /** Regression with a logarithmic link. */
  private double[] fit() {
    double[] weights = new double[Trait.values().length];
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      LinearSystem system = new LinearSystem(weights, RIDGE);
      for (int i = 0; i < results.size(); i++) {
        double chance = Math.exp(LinearSystem.dot(weights, measures.get(i)));
        system.add(measures.get(i), chance - results.get(i), chance);
      }
      system.improve(weights);
    }
    return weights;
  }
}
