package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.Ranking;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ranks guesses by their safety and by the prospects after each number that they may show. */
final class Lookahead {
  /** Interior cells are all as safe as each other, so only the most promising are tried. */
  private static final int INTERIOR_CANDIDATES = 16;

  /** In {@link #promise}, a neighbor on the frontier counts as at least this safe. */
  private static final double LEAST_FRONTIER_PROMISE = 0.85;

  private static final int MAX_CANDIDATES = 40;
  private static final int CELLS_PER_STEP = 16;

  /** A riskier cell is skipped unless prospects this much above the best would put it first. */
  private static final double PROSPECT_MARGIN = 0.12;

  private final Situation situation;
  private final Knowledge known;
  private final double[] risks;
  private final FiftyFifties fiftyFifties;

  Lookahead(Situation situation, FiftyFifties fiftyFifties) {
    this.situation = situation;
    this.fiftyFifties = fiftyFifties;
    known = situation.known();
    risks = situation.risks();
  }

  /** A cell, and what was measured of guessing it. */
  record Option(int cell, FeatureVector vector) {}

  /** The best guess, or the best so far when the budget runs out. */
  int bestGuess(Effort effort) {
    int[] candidates = candidates();
    List<Option> options = options(candidates);
    if (options.isEmpty()) {
      return candidates[0];
    }
    return effort.looksTwice() ? SecondLook.bestOf(options, situation) : options.get(0).cell();
  }

  /** The candidates that were worth measuring within the budget, best first. */
  List<Option> options(int[] candidates) {
    List<Option> options = new ArrayList<>();
    try {
      double best = Double.NEGATIVE_INFINITY;
      double bestProspects = Double.NEGATIVE_INFINITY;
      for (int cell : candidates) {
        double logSafety = StrictMath.log(safetyWithBonus(cell));
        if (logSafety + bestProspects + PROSPECT_MARGIN < best) {
          break;
        }
        Optional<FeatureVector> vector = measure(cell);
        if (vector.isPresent()) {
          options.add(new Option(cell, vector.get()));
          best = Math.max(best, vector.get().score());
          bestProspects = Math.max(bestProspects, vector.get().score() - logSafety);
        }
      }
    } catch (BudgetExceeded unfinished) {
      // The safest came first, so those that were measured are the best to choose from.
    }
    options.sort(Comparator.comparingDouble(option -> -option.vector().score()));
    return options;
  }

  /** Safest first, counting what {@link FiftyFifties} adds. */
  int[] candidates() {
    BitSet frontier = new BitSet();
    situation.counted().frontierCells().forEach(frontier::set);
    situation.meter().trySpend(known.unknownCount() / CELLS_PER_STEP);
    IntStream interior = known.unknownCells().filter(cell -> !frontier.get(cell));
    IntStream cells =
        IntStream.concat(
            situation.counted().frontierCells(),
            Ranking.highestFirst(interior, cell -> promise(cell, frontier))
                .limit(INTERIOR_CANDIDATES));
    return Ranking.highestFirst(cells, this::safetyWithBonus).limit(MAX_CANDIDATES).toArray();
  }

  /** Roughly the chance that an interior cell's number decides all its other interior neighbors. */
  private double promise(int cell, BitSet frontier) {
    double promise = fiftyFifties.bonus(cell);
    for (int neighbor : known.grid().neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        promise *=
            Math.max(1 - risks[neighbor], frontier.get(neighbor) ? LEAST_FRONTIER_PROMISE : 0);
      }
    }
    return promise;
  }

  private double safetyWithBonus(int cell) {
    return (1 - risks[cell]) * fiftyFifties.bonus(cell);
  }

  /** Empty for a cell that can show only one number, as guessing it would tell nothing. */
  private Optional<FeatureVector> measure(int cell) {
    FeatureVector vector = new FeatureVector();
    double[] likeliest = {0};
    situation.forEachNumber(
        cell,
        Situation.TOLERANCE,
        (position, chance) -> {
          vector.add(position.vector(), chance);
          likeliest[0] = Math.max(likeliest[0], chance);
        });
    vector.add(GuessFeature.COST, -StrictMath.log1p(-risks[cell]));
    vector.add(GuessFeature.FIFTY_FIFTIES, StrictMath.log(fiftyFifties.bonus(cell)));
    vector.add(GuessFeature.INTERIOR, known.touchesClue(cell) ? 0 : 1);
    vector.add(GuessFeature.PREDICTABILITY, likeliest[0]);
    return likeliest[0] > 1 - Situation.TOLERANCE ? Optional.empty() : Optional.of(vector);
  }
}
