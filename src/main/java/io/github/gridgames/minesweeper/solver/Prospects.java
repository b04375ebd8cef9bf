package io.github.gridgames.minesweeper.solver;

import java.util.List;

/** Measures the position after a guess has shown one of its numbers. */
final class Prospects {
  private static final List<Trait> EDGE_BY_INFORMERS =
      List.of(
          Trait.EDGE_INFORMERS_0,
          Trait.EDGE_INFORMERS_1,
          Trait.EDGE_INFORMERS_2,
          Trait.EDGE_INFORMERS_3);

  /** No guess is taken to be worse than a coin flip. */
  private static final double WORST_RISK = 0.5;

  /** Clues often make the informers a whole number, which rounding must not bring down. */
  private static final double ROUNDING = 1e-9;

  private final Knowledge known;
  private final Field field;
  private final double[] risks;
  private final Measures measures;
  private final double chance;
  private double lowestRisk = WORST_RISK;
  private double secondRisk = WORST_RISK;
  private int safestCell = -1;

  private Prospects(Knowledge known, Census census, double chance, Measures measures) {
    this.known = known;
    this.chance = chance;
    this.measures = measures;
    field = known.field();
    risks = census.riskByCell(known);
  }

  /**
   * Adds the measures, times the number's chance. The census is of the knowledge as it stands, in
   * which this settles what is proved. The changes from {@code firstChange} on are the guess and
   * what followed from it.
   */
  static void add(
      Knowledge known, int firstChange, Census census, double chance, Measures measures) {
    Prospects prospects = new Prospects(known, census, chance, measures);
    census.settleProved(known);
    prospects.measureSize(census);
    for (int cell = 0; cell < known.field().area(); cell++) {
      if (known.isUnknown(cell)) {
        prospects.measureCell(cell);
      }
    }
    prospects.measureLeads(firstChange, census);
  }

  private void measureSize(Census census) {
    double density = known.minesLeft() / Math.max(1.0, known.unknownCount());
    add(Trait.UNKNOWN, known.unknownCount() / 100.0);
    add(Trait.ROOT_OF_UNKNOWN, Math.sqrt(known.unknownCount() / 100.0));
    add(Trait.MINES, known.minesLeft() / 10.0);
    add(Trait.CROWDING, known.minesLeft() / 10.0 * density);
    add(Trait.ENTROPY, census.logLayouts() / 100);
    add(Trait.ROOT_OF_ENTROPY, Math.sqrt(Math.max(0, census.logLayouts()) / 100));
    add(Trait.DENSITY, density);
    add(Trait.ISLANDS, census.islands().size());
  }

  private void measureCell(int cell) {
    double informers = ROUNDING;
    boolean frontier = false;
    for (int neighbor : field.neighbors(cell)) {
      boolean open = known.isOpen(neighbor);
      informers += open ? 0 : 1 - risks[neighbor];
      frontier |= open;
    }
    double doubt = risks[cell] * (1 - risks[cell]);
    boolean mute = frontier && !mayTellSomething(cell);
    if (frontier) {
      add(Trait.FRONTIER, 0.1);
      add(Trait.FRONTIER_DOUBT, doubt);
      add(Trait.MUTE_DOUBT, mute ? doubt : 0);
      if (informers < EDGE_BY_INFORMERS.size()) {
        add(EDGE_BY_INFORMERS.get((int) informers), doubt);
      }
    } else if (informers < 5) {
      add(informers < 3 ? Trait.INNER_INFORMERS_2 : Trait.INNER_INFORMERS_4, doubt);
    }
    if (!mute && risks[cell] < secondRisk) {
      secondRisk = Math.max(lowestRisk, risks[cell]);
      safestCell = risks[cell] < lowestRisk ? cell : safestCell;
      lowestRisk = Math.min(lowestRisk, risks[cell]);
    }
  }

  private void measureLeads(int firstChange, Census census) {
    int leads = 0;
    double dry = 1;
    for (int change = firstChange; change < known.changeCount(); change++) {
      int cell = known.changedCell(change);
      if (known.isSafe(cell) && mayTellSomething(cell)) {
        leads++;
        dry *= 1 - chanceToSettleAround(cell);
      }
    }
    if (leads > 0) {
      add(Trait.ONE_LEAD, leads == 1 ? 1 : 0);
      add(Trait.TWO_LEADS, leads == 2 ? 1 : 0);
      add(Trait.LEADS, StrictMath.log1p(leads));
      add(Trait.DRY_LEADS, dry);
      add(Trait.GUESS_AFTER_DRY_LEADS, dry * cost(lowestRisk));
      add(Trait.GUESS_PER_LEAD, cost(lowestRisk) / leads);
    } else if (known.unknownCount() > 0) {
      add(Trait.STUCK, 1);
      add(Trait.NEXT_GUESS, cost(lowestRisk));
      add(Trait.SECOND_GUESS, cost(secondRisk));
      add(Trait.BLIND_GUESS, cost(census.interiorCells() > 0 ? census.interiorRisk() : secondRisk));
      add(Trait.NEXT_GUESS_OPENS, safestCell < 0 ? 0 : chanceToSettleAround(safestCell));
    }
  }

  /** Roughly, as if the neighbors were independent. */
  private double chanceToSettleAround(int cell) {
    double allSafe = 1;
    double allMines = 1;
    for (int neighbor : field.neighbors(cell)) {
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

  private void add(Trait trait, double amount) {
    measures.add(trait, chance * amount);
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
