package io.github.gridgames.minesweeper.solver.internal.guess;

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

  private final Knowledge known;
  private final IndexedGrid grid;
  private final double[] risks;
  private final FeatureVector vector;
  private final double chance;
  private double lowestRisk = WORST_RISK;
  private double secondRisk = WORST_RISK;
  private int safestCell = -1;

  private PositionFeatures(
      Knowledge known, LayoutCount counted, double chance, FeatureVector vector) {
    this.known = known;
    this.chance = chance;
    this.vector = vector;
    grid = known.grid();
    risks = counted.riskByCell(known);
  }

  /**
   * Adds the measures, times the number's chance. The count is of the knowledge as it stands, in
   * which this settles what is proved. The changes from {@code firstChange} on are the guess and
   * what followed from it.
   */
  static void add(
      Knowledge known, int firstChange, LayoutCount counted, double chance, FeatureVector vector) {
    PositionFeatures prospects = new PositionFeatures(known, counted, chance, vector);
    counted.settleProved(known);
    prospects.measureSize(counted);
    for (int cell = 0; cell < known.grid().area(); cell++) {
      if (known.isUnknown(cell)) {
        prospects.measureCell(cell);
      }
    }
    prospects.measureLiveMoves(firstChange, counted);
  }

  private void measureSize(LayoutCount counted) {
    double density = known.minesLeft() / Math.max(1.0, known.unknownCount());
    add(GuessFeature.UNKNOWN, known.unknownCount() / 100.0);
    add(GuessFeature.ROOT_OF_UNKNOWN, Math.sqrt(known.unknownCount() / 100.0));
    add(GuessFeature.MINES, known.minesLeft() / 10.0);
    add(GuessFeature.CROWDING, known.minesLeft() / 10.0 * density);
    add(GuessFeature.ENTROPY, counted.logLayouts() / 100);
    add(GuessFeature.ROOT_OF_ENTROPY, Math.sqrt(Math.max(0, counted.logLayouts()) / 100));
    add(GuessFeature.DENSITY, density);
    add(GuessFeature.COMPONENTS, counted.components().size());
  }

  private void measureCell(int cell) {
    double safeNeighbors = ROUNDING;
    boolean frontier = false;
    for (int neighbor : grid.neighbors(cell)) {
      boolean open = known.isOpen(neighbor);
      safeNeighbors += open ? 0 : 1 - risks[neighbor];
      frontier |= open;
    }
    double variance = risks[cell] * (1 - risks[cell]);
    boolean dead = frontier && !mayTellSomething(cell);
    if (frontier) {
      add(GuessFeature.FRONTIER, 0.1);
      add(GuessFeature.FRONTIER_VARIANCE, variance);
      add(GuessFeature.DEAD_VARIANCE, dead ? variance : 0);
      if (safeNeighbors < FRONTIER_BY_SAFE_NEIGHBORS.size()) {
        add(FRONTIER_BY_SAFE_NEIGHBORS.get((int) safeNeighbors), variance);
      }
    } else if (safeNeighbors < 5) {
      add(
          safeNeighbors < 3
              ? GuessFeature.INTERIOR_SAFE_NEIGHBORS_2
              : GuessFeature.INTERIOR_SAFE_NEIGHBORS_4,
          variance);
    }
    if (!dead && risks[cell] < secondRisk) {
      secondRisk = Math.max(lowestRisk, risks[cell]);
      safestCell = risks[cell] < lowestRisk ? cell : safestCell;
      lowestRisk = Math.min(lowestRisk, risks[cell]);
    }
  }

  private void measureLiveMoves(int firstChange, LayoutCount counted) {
    int liveMoves = 0;
    double noProgress = 1;
    for (int change = firstChange; change < known.changeCount(); change++) {
      int cell = known.changedCell(change);
      if (known.isSafe(cell) && mayTellSomething(cell)) {
        liveMoves++;
        noProgress *= 1 - chanceToSettleAround(cell);
      }
    }
    if (liveMoves > 0) {
      add(GuessFeature.ONE_LIVE_MOVE, liveMoves == 1 ? 1 : 0);
      add(GuessFeature.TWO_LIVE_MOVES, liveMoves == 2 ? 1 : 0);
      add(GuessFeature.LIVE_MOVES, StrictMath.log1p(liveMoves));
      add(GuessFeature.NO_PROGRESS, noProgress);
      add(GuessFeature.GUESS_AFTER_NO_PROGRESS, noProgress * cost(lowestRisk));
      add(GuessFeature.GUESS_PER_LIVE_MOVE, cost(lowestRisk) / liveMoves);
    } else if (known.unknownCount() > 0) {
      add(GuessFeature.STUCK, 1);
      add(GuessFeature.NEXT_GUESS, cost(lowestRisk));
      add(GuessFeature.SECOND_GUESS, cost(secondRisk));
      add(
          GuessFeature.INTERIOR_GUESS,
          cost(counted.interiorCells() > 0 ? counted.interiorRisk() : secondRisk));
      add(GuessFeature.NEXT_GUESS_OPENS, safestCell < 0 ? 0 : chanceToSettleAround(safestCell));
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

  private void add(GuessFeature feature, double amount) {
    vector.add(feature, chance * amount);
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
