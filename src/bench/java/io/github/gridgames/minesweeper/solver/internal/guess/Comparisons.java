package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.guess.Lookahead.Option;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays one game and, at each guess, plays the same mines out again after two of the other good
 * guesses. The mines being the same, most of the luck cancels out of the differences.
 */
final class Comparisons {
  private static final Budget AMPLE = Budget.ofSteps(10_000_000);

  /** Searching larger endgames would only hide what the weights do. */
  private static final Effort EFFORT = new Effort(0);

  private static final int RIVALS = 2;
  private static final int RIVALS_FROM = 8;

  /** With fewer layouts than e to this, the exact search decides and the weights do not matter. */
  private static final double LEAST_ENTROPY = 6;

  /**
   * One guess among those of a position.
   *
   * @param measures by the features' ordinals, scaled to the chance of winning from there
   * @param result an unbiased estimate of the chance to win with it
   */
  record Trial(double[] vector, double result) {}

  private final AutoPlayer player;
  private final IndexedGrid grid;
  private final LayoutCounter counter;
  private final SplitMix random;
  private final List<List<Trial>> groups = new ArrayList<>();

  private Comparisons(Grid source, long seed) {
    player = new AutoPlayer(source, AMPLE);
    grid = new IndexedGrid(source, new Meter(AMPLE));
    counter = new LayoutCounter();
    random = new SplitMix(seed);
  }

  /** One group of trials for each position with a choice. */
  static List<List<Trial>> of(MinesweeperGame game, long seed) {
    Comparisons comparisons = new Comparisons(game.view().grid(), seed);
    game.reveal(comparisons.player.choose(game.view()));
    comparisons.playOn(game, true);
    return comparisons.groups;
  }

  /** An unbiased estimate of the chance to win a game that is not lost. */
  private double playOn(MinesweeperGame game, boolean compare) {
    player.revealSafeCells(game);
    if (game.isOver()) {
      return 1;
    }
    Knowledge known = Knowledge.of(grid, game.view());
    counter.countOrRefuse(known, new Meter(AMPLE)).settleProved(known);
    LayoutCount counted = counter.countOrRefuse(known, new Meter(AMPLE));
    double[] risks = counted.riskByCell(known);
    double baseline = 0.9 - known.minesLeft() / 230.0;
    int choice = new Guesser(known, counter, EFFORT, new Meter(AMPLE)).choose(counted);
    List<Option> options =
        compare && counted.logLayouts() > LEAST_ENTROPY
            ? options(known, counted, risks)
            : List.of();
    if (options.size() < 2 || options.get(0).cell() != choice) {
      return guess(game, choice, 1 - risks[choice], baseline, compare);
    }
    int[] places = IntStream.range(1, Math.min(RIVALS_FROM + 1, options.size())).toArray();
    int rivals = Math.min(RIVALS, places.length);
    random.sampleToFront(places, places.length, rivals);
    String saved = MinesweeperNotation.write(game);
    List<Trial> trials = new ArrayList<>();
    for (int i = -1; i < rivals; i++) {
      Option option = options.get(i < 0 ? 0 : places[i]);
      double scale = (1 - risks[choice]) * baseline;
      double[] vector =
          Stream.of(GuessFeature.values())
              .mapToDouble(feature -> scale * option.vector().get(feature))
              .toArray();
      MinesweeperGame copy = MinesweeperNotation.read(saved);
      trials.add(
          new Trial(vector, guess(copy, option.cell(), 1 - risks[option.cell()], baseline, i < 0)));
    }
    groups.add(trials);
    return trials.get(0).result();
  }

  /**
   * Surviving is luck of known odds. Taking it out against a baseline leaves the mean as it is, and
   * the result far less noisy.
   */
  private double guess(
      MinesweeperGame game, int cell, double safety, double baseline, boolean compare) {
    game.reveal(grid.cellAt(cell));
    boolean survived = game.state() != MinesweeperState.LOST;
    return safety * baseline + (survived ? playOn(game, compare) - baseline : 0);
  }

  private List<Option> options(Knowledge known, LayoutCount counted, double[] risks) {
    Meter meter = new Meter(AMPLE);
    Situation situation = new Situation(known, counter, counted, risks, known.changeCount(), meter);
    FiftyFifties fiftyFifties = new FiftyFifties(situation);
    Lookahead lookahead = new Lookahead(situation, fiftyFifties);
    return fiftyFifties.freeGuess() >= 0 ? List.of() : lookahead.options(lookahead.candidates());
  }
}
