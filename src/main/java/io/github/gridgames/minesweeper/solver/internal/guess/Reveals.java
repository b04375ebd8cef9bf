package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Optional;

/** Tries out the numbers that a cell may show, and measures the position after each. */
final class Reveals {
  static final double TOLERANCE = 1e-9;

  private static final int CELLS_PER_STEP = 64;

  /** Is called while the knowledge holds the number, and all that it proves. */
  @FunctionalInterface
  interface NumberVisitor {
    /** The chance is the number's, given that the cell is safe. */
    void visit(PositionFeatures position, double chance);
  }

  private final Knowledge known;
  private final LayoutCounter counter;
  private final Meter meter;
  private final int firstChange;

  /** The knowledge must hold no safe cell that is still to be opened. */
  Reveals(Knowledge known, LayoutCounter counter, Meter meter) {
    this.known = known;
    this.counter = counter;
    this.meter = meter;
    firstChange = known.changeCount();
  }

  /**
   * The count and the cell's risk are of the knowledge as it stands. Numbers that are less likely
   * than the least chance are passed over.
   */
  void forEach(
      int cell, double risk, LayoutCount counted, double leastChance, NumberVisitor visitor) {
    int mines = 0;
    int unknown = 0;
    for (int neighbor : known.grid().neighbors(cell)) {
      mines += known.isMine(neighbor) ? 1 : 0;
      unknown += known.isUnknown(neighbor) ? 1 : 0;
    }
    int before = known.changeCount();
    double unseen = 1;
    for (int number = mines; number <= mines + unknown && unseen > leastChance; number++) {
      try {
        known.open(cell, number);
        Optional<LayoutCount> after = counter.count(known, meter);
        double chance = after.isEmpty() ? 0 : after.get().chanceWithin(counted) / (1 - risk);
        unseen -= chance;
        if (chance > leastChance) {
          meter.spend(known.grid().area() / CELLS_PER_STEP);
          visitor.visit(new PositionFeatures(known, firstChange, after.get()), chance);
        }
      } finally {
        known.undoTo(before);
      }
    }
  }
}
