package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;

/**
 * Some knowledge as it stands, with its count, from which a guess looks ahead.
 *
 * @param risks each cell's, by the count
 * @param firstChange the knowledge's changes from this one on are only tried out; before it, no
 *     safe cell was still to be opened
 */
@SuppressWarnings("ArrayRecordComponent") // No situation is compared or hashed.
record Situation(
    Knowledge known,
    LayoutCounter counter,
    LayoutCount counted,
    double[] risks,
    int firstChange,
    Meter meter) {
  static final double TOLERANCE = 1e-9;

  private static final int CELLS_PER_STEP = 64;

  /**
   * Tries out the numbers that a cell may show, and measures the position after each. Those that
   * are less likely than the least chance are passed over. The visitor gets the number's chance,
   * given that the cell is safe, while the knowledge holds the number and all that it proves.
   */
  void forEachNumber(int cell, double leastChance, ObjDoubleConsumer<PositionFeatures> visitor) {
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
        double chance = after.isEmpty() ? 0 : after.get().chanceWithin(counted) / (1 - risks[cell]);
        unseen -= chance;
        if (chance > leastChance) {
          meter.spend(known.grid().area() / CELLS_PER_STEP);
          visitor.accept(new PositionFeatures(following(after.get())), chance);
        }
      } finally {
        known.undoTo(before);
      }
    }
  }

  /** The count is of the knowledge as it stands, in which this settles what is proved. */
  private Situation following(LayoutCount after) {
    double[] risksAfter = after.riskByCell(known);
    after.settleProved(known);
    return new Situation(known, counter, after, risksAfter, firstChange, meter);
  }
}
