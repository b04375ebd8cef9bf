package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.List;

/** Measures the position after a guess has shown one of its numbers. */
final class PositionFeatures {
  private static final List<GuessFeature> FRONTIER_BY_SAFE_NEIGHBORS =
      List.of(
          GuessFeature.FRONTIER_SAFE_NEIGHBORS_0,
          GuessFeature.FRONTIER_SAFE_NEIGHBORS_1,
          GuessFeature.FRONTIER_SAFE_NEIGHBORS_2,
          GuessFeature.FRONTIER_SAFE_NEIGHBORS_3);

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
  private int safestCell = -1;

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
  List<Integer> promisingMoves(int count) {
    Shortlist best = new Shortlist(count);
    for (int i = 0; i < liveMoves.size(); i++) {
      best.offer(liveMoves.get(i), chanceToSettleAround(liveMoves.get(i)));
    }
    for (int cell = 0; cell < risks.length && liveMoves.isEmpty(); cell++) {
      if (known.isUnknown(cell) && risks[cell] < lowestRisk + WORTH_OF_PROGRESS) {
        double promise = (1 - risks[cell]) * (1 + WORTH_OF_PROGRESS * chanceToSettleAround(cell));
        if (best.admits(promise) && mayTellSomething(cell)) {
          best.offer(cell, promise);
        }
      }
    }
    return best.cells();
  }

  private void measureSize() {
    double density = known.minesLeft() / Math.max(1.0, known.unknownCount());
    vector.add(GuessFeature.UNKNOWN, known.unknownCount() / 100.0);
    vector.add(GuessFeature.ROOT_OF_UNKNOWN, Math.sqrt(known.unknownCount() / 100.0));
    vector.add(GuessFeature.MINES, known.minesLeft() / 10.0);
    vector.add(GuessFeature.CROWDING, known.minesLeft() / 10.0 * density);
    vector.add(GuessFeature.ENTROPY, counted.logLayouts() / 100);
    vector.add(GuessFeature.ROOT_OF_ENTROPY, Math.sqrt(Math.max(0, counted.logLayouts()) / 100));
    vector.add(GuessFeature.DENSITY, density);
    vector.add(GuessFeature.COMPONENTS, counted.components().size());
  }

  private void measureCells() {
    boolean[] frontier = counted.frontier(known);
    double interiorRisk = counted.interiorRisk();
    // Most cells have the interior's risk, so only the others need to correct their neighbors.
    double[] extraSafety = new double[risks.length];
    for (int cell = 0; cell < risks.length && counted.interiorCells() > 0; cell++) {
      if (frontier[cell] || known.isMine(cell) || known.isSafe(cell)) {
        for (int neighbor : grid.neighbors(cell)) {
          extraSafety[neighbor] += interiorRisk - risks[cell];
        }
      }
    }
    for (int cell = 0; cell < risks.length; cell++) {
      if (known.isUnknown(cell) && frontier[cell]) {
        measureFrontier(cell);
      } else if (known.isUnknown(cell)) {
        measureInterior(cell, grid.neighbors(cell).length * (1 - interiorRisk) + extraSafety[cell]);
      }
    }
  }

  private void measureFrontier(int cell) {
    double safeNeighbors = ROUNDING;
    for (int neighbor : grid.neighbors(cell)) {
      safeNeighbors += known.isOpen(neighbor) ? 0 : 1 - risks[neighbor];
    }
    vector.add(GuessFeature.FRONTIER, 0.1);
    vector.add(GuessFeature.FRONTIER_VARIANCE, variance(cell));
    if (safeNeighbors < FRONTIER_BY_SAFE_NEIGHBORS.size()) {
      vector.add(FRONTIER_BY_SAFE_NEIGHBORS.get((int) safeNeighbors), variance(cell));
    }
    if (mayTellSomething(cell)) {
      noteGuess(cell);
    } else {
      vector.add(GuessFeature.DEAD_VARIANCE, variance(cell));
    }
  }

  private void measureInterior(int cell, double safeNeighbors) {
    if (safeNeighbors + ROUNDING < 3) {
      vector.add(GuessFeature.INTERIOR_SAFE_NEIGHBORS_2, variance(cell));
    } else if (safeNeighbors + ROUNDING < 5) {
      vector.add(GuessFeature.INTERIOR_SAFE_NEIGHBORS_4, variance(cell));
    }
    noteGuess(cell);
  }

  private void noteGuess(int cell) {
    if (risks[cell] < secondRisk) {
      secondRisk = Math.max(lowestRisk, risks[cell]);
      safestCell = risks[cell] < lowestRisk ? cell : safestCell;
      lowestRisk = Math.min(lowestRisk, risks[cell]);
    }
  }

  private double variance(int cell) {
    return risks[cell] * (1 - risks[cell]);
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
      vector.add(GuessFeature.ONE_LIVE_MOVE, live == 1 ? 1 : 0);
      vector.add(GuessFeature.TWO_LIVE_MOVES, live == 2 ? 1 : 0);
      vector.add(GuessFeature.LIVE_MOVES, StrictMath.log1p(live));
      vector.add(GuessFeature.NO_PROGRESS, noProgress);
      vector.add(GuessFeature.GUESS_AFTER_NO_PROGRESS, noProgress * cost(lowestRisk));
      vector.add(GuessFeature.GUESS_PER_LIVE_MOVE, cost(lowestRisk) / live);
    } else if (known.unknownCount() > 0) {
      vector.add(GuessFeature.STUCK, 1);
      vector.add(GuessFeature.NEXT_GUESS, cost(lowestRisk));
      vector.add(GuessFeature.SECOND_GUESS, cost(secondRisk));
      vector.add(
          GuessFeature.INTERIOR_GUESS,
          cost(counted.interiorCells() > 0 ? counted.interiorRisk() : secondRisk));
      vector.add(
          GuessFeature.NEXT_GUESS_OPENS, safestCell < 0 ? 0 : chanceToSettleAround(safestCell));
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
    for (int neighbor : known.grid().neighbors(clue)) {
      if (known.isUnknown(neighbor) && neighbor != cell) {
        if (!known.grid().areNeighbors(cell, neighbor)) {
          return false;
        }
        shared++;
      }
    }
    return shared == unknown;
  }
}
