package io.github.gridgames.minesweeper.solver;

/**
 * Rates the position after a guess by how cheaply play can go on: 1 if it surely can, and less by
 * the risk of the next guess times the chance of needing it.
 */
final class Prospects implements Census.GroupVisitor {
  /** The chance that reading one safe cell leads to nothing more. */
  private static final double DEAD_END = Tune.d("dead", 0.3);

  /** How much the second safest guess counts beside the safest, as one guess may not do. */
  private static final double SECOND_GUESS = Tune.d("second", 0.2);

  /** A guess that is needed is often followed by more. */
  private static final double RISK_WEIGHT = Tune.d("rw", 1.0);

  private static final double STUCK = Tune.d("stuck", 0.0);
  private static final double NB = Tune.d("nb", 0.0);
  private static final double INFO = Tune.d("info", 0.0);

  private final Knowledge known;
  private final CoinFlips flips;
  private double stuck = 1;
  private double safest;
  private double secondSafest;

  private Prospects(Knowledge known, CoinFlips flips) {
    this.known = known;
    this.flips = flips;
  }

  /** The changes from {@code firstChange} on are the guess and what followed from it. */
  static double rate(
      Knowledge known, int firstChange, Census census, CoinFlips flips, Census parent) {
    census.settleProved(known);
    Prospects prospects = new Prospects(known, flips);
    for (int change = firstChange; change < known.changeCount(); change++) {
      int cell = known.changedCell(change);
      if (known.isSafe(cell) && prospects.mayTellSomething(cell)) {
        prospects.stuck *= DEAD_END;
      }
    }
    census.forEachGroup(prospects);
    if (census.interiorCells() > 0 && !Census.isProof(census.interiorRisk())) {
      prospects.offer(1 - census.interiorRisk());
    }
    return known.unknownCount() == 0 ? 1 : prospects.rating();
  }

  @Override
  public void visit(int[] cells, double risk) {
    if (Census.isProof(risk)) {
      return;
    }
    for (int cell : cells) {
      double safety = Math.min(1, (1 - risk) * (1 + NB * (flips.bonus(cell) - 1)));
      if (safety > secondSafest && mayTellSomething(cell)) {
        offer(safety);
      }
    }
  }

  private void offer(double safety) {
    secondSafest = Math.max(secondSafest, Math.min(safest, safety));
    safest = Math.max(safest, safety);
  }

  private double rating() {
    double first = safest == 0 ? 0.5 : safest;
    double second = secondSafest == 0 ? first : secondSafest;
    double risk = 1 - (first + SECOND_GUESS * (second - first));
    return 1 - stuck * Math.min(0.7, RISK_WEIGHT * risk + STUCK);
  }

  /** False if the cell's unknown neighbors are none, or just those of one clue. */
  private boolean mayTellSomething(int cell) {
    Field field = known.field();
    int unknown = 0;
    int last = -1;
    for (int neighbor : field.neighbors(cell)) {
      if (known.isUnknown(neighbor)) {
        unknown++;
        last = neighbor;
      }
    }
    if (unknown == 0) {
      return false;
    }
    for (int clue : field.neighbors(last)) {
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
    for (int neighbor : known.field().neighbors(clue)) {
      if (known.isUnknown(neighbor) && neighbor != cell) {
        if (!known.field().areNeighbors(cell, neighbor)) {
          return false;
        }
        shared++;
      }
    }
    return shared == unknown;
  }
}
