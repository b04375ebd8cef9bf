package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Ranks guesses by their safety and by the prospects after each number that they may show. */
final class Lookahead {
  /** Interior cells are all as safe as each other, so only the most promising are tried. */
  private static final int INTERIOR_CANDIDATES = 16;

  /** A number beside the frontier tells something even where that is thick with mines. */
  private static final double LEAST_FRONTIER_PROMISE = 0.85;

  private static final int MAX_CANDIDATES = 40;
  private static final int CELLS_PER_STEP = 64;
  private static final double TOLERANCE = 1e-9;

  private final Knowledge known;
  private final Counter counter;
  private final Census census;
  private final double[] risks;
  private final CoinFlips flips;
  private final Meter meter;
  private double logUnit = Double.NaN;

  /** The best that any number has led to, taken as a bound on those not yet tried. */
  private double bestProspect;

  Lookahead(
      Knowledge known,
      Counter counter,
      Census census,
      double[] risks,
      CoinFlips flips,
      Meter meter) {
    this.known = known;
    this.counter = counter;
    this.census = census;
    this.risks = risks;
    this.flips = flips;
    this.meter = meter;
  }

  /** The best guess, or the best so far when the budget runs out. */
  int bestGuess() {
    List<Integer> candidates = candidates();
    int best = candidates.get(0);
    double bestScore = 0;
    try {
      for (int cell : candidates) {
        double score = score(cell, bestScore);
        if (score > bestScore + TOLERANCE) {
          best = cell;
          bestScore = score;
        }
      }
      return best;
    } catch (BudgetExceeded unfinished) {
      return best;
    }
  }

  private List<Integer> candidates() {
    List<Integer> candidates = new ArrayList<>();
    boolean[] frontier = new boolean[risks.length];
    census.forEachGroup(
        (cells, risk) -> {
          for (int cell : cells) {
            frontier[cell] = true;
            candidates.add(cell);
          }
        });
    Shortlist interior = new Shortlist(INTERIOR_CANDIDATES);
    for (int cell = 0; cell < risks.length; cell++) {
      if (known.isUnknown(cell) && !frontier[cell] && meter.trySpend(cell % 16 == 0 ? 1 : 0)) {
        interior.offer(cell, promise(cell, frontier));
      } else if (known.isUnknown(cell) && candidates.isEmpty()) {
        candidates.add(cell);
      }
    }
    interior.addTo(candidates);
    candidates.sort(Comparator.comparingDouble(cell -> -ceiling(cell)));
    return candidates.subList(0, Math.min(MAX_CANDIDATES, candidates.size()));
  }

  /** Roughly the chance that an interior cell's number decides all its other interior neighbors. */
  private double promise(int cell, boolean[] frontier) {
    double promise = flips.bonus(cell);
    for (int neighbor : known.field().neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        promise *= Math.max(1 - risks[neighbor], frontier[neighbor] ? LEAST_FRONTIER_PROMISE : 0);
      }
    }
    return promise;
  }

  private double ceiling(int cell) {
    return (1 - risks[cell]) * flips.bonus(cell);
  }

  /** The chance to win after guessing the cell; if that cannot pass {@code toBeat}, perhaps 0. */
  private double score(int cell, double toBeat) {
    int fewest = 0;
    int most = 0;
    for (int neighbor : known.field().neighbors(cell)) {
      fewest += known.isMine(neighbor) ? 1 : 0;
      most += known.isMine(neighbor) || known.isUnknown(neighbor) ? 1 : 0;
    }
    double unseen = 1 - risks[cell];
    double wins = 0;
    int before = known.changeCount();
    for (int number = fewest; number <= most && unseen > TOLERANCE; number++) {
      if (toBeat > 0 && (wins + unseen * bestProspect) * flips.bonus(cell) <= toBeat) {
        return 0;
      }
      try {
        known.open(cell, number);
        Optional<Census> after = counter.count(known, meter);
        double chance = after.isEmpty() ? 0 : after.get().chanceWithin(census);
        if (chance > 1 - risks[cell] - TOLERANCE) {
          // A cell that can show only one number is all risk and no news.
          return 0;
        }
        unseen -= chance;
        wins += after.isEmpty() ? 0 : chance * prospect(before, after.get());
      } finally {
        known.undoTo(before);
      }
    }
    return wins * flips.bonus(cell);
  }

  /** In proportion to the chance to win, which on a large board is too small for a double. */
  private double prospect(int firstChange, Census after) {
    meter.spend(risks.length / CELLS_PER_STEP);
    double logChance = new Prospects(known, firstChange, after).logChance();
    logUnit = Double.isNaN(logUnit) ? logChance : logUnit;
    double prospect = StrictMath.exp(logChance - logUnit);
    bestProspect = Math.max(bestProspect, prospect);
    return prospect;
  }
}
