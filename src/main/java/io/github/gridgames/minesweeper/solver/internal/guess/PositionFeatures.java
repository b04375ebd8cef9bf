package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.Ranking;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Measures the position after a guess has shown one of its numbers. */
final class PositionFeatures {
  /** No guess is taken to be worse than a coin flip. */
  private static final double WORST_RISK = 0.5;

  /** Clues often make the safe neighbors a whole number, which rounding must not bring down. */
  private static final double ROUNDING = 1e-9;

  /** A guess that is sure to settle its neighbors counts as this much safer, as a share. */
  private static final double WORTH_OF_PROGRESS = 0.14;

  private final Situation situation;
  private final Knowledge known;
  private final IndexedGrid grid;
  private final LayoutCount counted;
  private final double[] risks;
  private final FeatureVector vector = new FeatureVector();
  private final IntList liveMoves = new IntList();
  private double lowestRisk = WORST_RISK;
  private double secondRisk = WORST_RISK;

  PositionFeatures(Situation situation) {
    this.situation = situation;
    known = situation.known();
    grid = known.grid();
    counted = situation.counted();
    risks = situation.risks();
    measureSize();
    measureCells();
    measureLiveMoves();
  }

  FeatureVector vector() {
    return vector;
  }

  Situation situation() {
    return situation;
  }

  int liveMoves() {
    return liveMoves.size();
  }

  /** The live moves if there are any, and else the guesses; the most promising first. */
  IntStream promisingMoves() {
    if (!liveMoves.isEmpty()) {
      return Ranking.highestFirst(Arrays.stream(liveMoves.toArray()), this::chanceToSettleAround);
    }
    IntStream guesses =
        known.unknownCells().filter(cell -> risks[cell] < lowestRisk + WORTH_OF_PROGRESS);
    return Ranking.highestFirst(guesses, this::promiseAsGuess).filter(this::mayTellSomething);
  }

  private double promiseAsGuess(int cell) {
    return (1 - risks[cell]) * (1 + WORTH_OF_PROGRESS * chanceToSettleAround(cell));
  }

  private void measureSize() {
    vector.add(GuessFeature.ROOT_OF_UNKNOWN, Math.sqrt(known.unknownCount() / 100.0));
    vector.add(GuessFeature.MINES, known.minesLeft() / 10.0);
    vector.add(GuessFeature.ROOT_OF_ENTROPY, Math.sqrt(Math.max(0, counted.logLayouts()) / 100));
    vector.add(GuessFeature.DENSITY, known.minesLeft() / Math.max(1.0, known.unknownCount()));
  }

  private void measureCells() {
    counted.frontierCells().filter(known::isUnknown).forEach(this::measureFrontier);
    // The interior's cells are all as safe as each other, and only the two safest guesses count.
    boolean unsure = !LayoutCount.isProof(counted.interiorRisk());
    for (int i = 0; unsure && i < Math.min(2, counted.interiorCells()); i++) {
      noteGuess(counted.interiorRisk());
    }
  }

  private void measureFrontier(int cell) {
    double safeNeighbors = ROUNDING;
    for (int neighbor : grid.neighbors(cell)) {
      safeNeighbors += known.isOpen(neighbor) ? 0 : 1 - risks[neighbor];
    }
    double variance = risks[cell] * (1 - risks[cell]);
    vector.add(GuessFeature.FRONTIER, 0.1);
    vector.add(GuessFeature.FRONTIER_VARIANCE, variance);
    vector.add(GuessFeature.WALLED_IN_VARIANCE, safeNeighbors < 1 ? variance : 0);
    if (risks[cell] < secondRisk && mayTellSomething(cell)) {
      noteGuess(risks[cell]);
    }
  }

  private void noteGuess(double risk) {
    secondRisk = Math.min(secondRisk, Math.max(lowestRisk, risk));
    lowestRisk = Math.min(lowestRisk, risk);
  }

  private void measureLiveMoves() {
    double noProgress = 1;
    for (int change = situation.firstChange(); change < known.changeCount(); change++) {
      int cell = known.changedCell(change);
      if (known.isSafe(cell) && mayTellSomething(cell)) {
        liveMoves.add(cell);
        noProgress *= 1 - chanceToSettleAround(cell);
      }
    }
    int live = liveMoves.size();
    if (live > 0) {
      vector.add(GuessFeature.LIVE_MOVES, StrictMath.log1p(live));
      vector.add(GuessFeature.NO_PROGRESS, noProgress);
      vector.add(GuessFeature.GUESS_PER_LIVE_MOVE, cost(lowestRisk) / live);
    } else if (known.unknownCount() > 0) {
      vector.add(GuessFeature.STUCK, 1);
      vector.add(GuessFeature.NEXT_GUESS, cost(lowestRisk));
      vector.add(GuessFeature.SECOND_GUESS, cost(secondRisk));
    }
  }

  /** Roughly, as if the neighbors were independent. */
  private double chanceToSettleAround(int cell) {
    double allSafe = 1;
    double allMines = 1;
    for (int neighbor : grid.neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        allSafe *= 1 - risks[neighbor];
        allMines *= risks[neighbor];
      }
    }
    return Math.min(1, allSafe + allMines);
  }

  private static double cost(double risk) {
    return -StrictMath.log1p(-Math.min(WORST_RISK, risk));
  }

  /** False if the cell's unknown neighbors are none, or just those of one clue. */
  private boolean mayTellSomething(int cell) {
    int unknown = 0;
    int last = -1;
    for (int neighbor : grid.neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        unknown++;
        last = neighbor;
      }
    }
    if (unknown == 0) {
      return false;
    }
    for (int clue : grid.neighbors(last)) {
      if (known.isOpen(clue)
          && known.unknownAround(clue) - unknown <= 1
          && hasSameCells(clue, cell, unknown)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasSameCells(int clue, int cell, int unknown) {
    int shared = 0;
    for (int neighbor : grid.neighbors(clue)) {
      if (known.isUnknown(neighbor) && neighbor != cell) {
        if (!grid.areNeighbors(cell, neighbor)) {
          return false;
        }
        shared++;
      }
    }
    return shared == unknown;
  }
}
