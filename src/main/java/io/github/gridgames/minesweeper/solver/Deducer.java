package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.internal.Meter;

/** Hands out the safe cells of growing knowledge, by the cheapest rule that finds any. */
final class Deducer {
  static final int NONE = -1;

  private final Knowledge known;
  private final PairRule pairs;
  private int changesSeen;

  Deducer(Knowledge known) {
    this.known = known;
    pairs = new PairRule(known);
  }

  /** The next safe cell that one clue or two prove, or that was settled from outside. */
  int nextByPatterns() {
    do {
      if (!known.propagate()) {
        throw Counter.noLayout(known.mineCount());
      }
      while (changesSeen < known.changeCount()) {
        int cell = known.changedCell(changesSeen++);
        if (known.isSafe(cell)) {
          return cell;
        }
      }
    } while (pairs.apply());
    return NONE;
  }

  /** The next safe cell that anything proves. */
  int next(Counter counter, Meter meter) {
    int cell = nextByPatterns();
    if (cell != NONE || known.unknownCount() == 0) {
      return cell;
    }
    return counter.countOrRefuse(known, meter).settleProved(known) ? nextByPatterns() : NONE;
  }

  /** To be told when the numbers around a cell have changed. */
  void reconsiderAround(int cell) {
    pairs.reconsiderAround(cell);
  }
}
