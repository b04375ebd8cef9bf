package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.Optional;

/**
 * The 50/50s that a position has or may come to have: two sets of cells, one mined and one safe,
 * that no number could tell apart if a few other cells turn out to be mines. Half of such layouts
 * are lost whatever is played, so a guess that would lose those anyway is cheaper than it looks.
 */
final class FiftyFifties {
  /** With more cells that must all be mines, a 50/50 is too unlikely to matter. */
  private static final int MAX_SEPARATORS = 2;

  private static final double SURE = 1 - 1e-9;

  private final Situation situation;
  private final Knowledge known;
  private final IndexedGrid grid;
  private final double[] risks;
  private final Meter meter;
  private final double[] bonuses;
  private final int[] balance;
  private int freeGuess = -1;

  FiftyFifties(Situation situation) {
    this.situation = situation;
    known = situation.known();
    risks = situation.risks();
    meter = situation.meter();
    grid = known.grid();
    balance = new int[grid.area()];
    bonuses = new double[grid.area()];
    Arrays.fill(bonuses, 1);
    considerChains();
    for (int cell = 0; cell < grid.area() && freeGuess < 0; cell++) {
      if (known.isUnknown(cell)) {
        meter.spend(cell % 2);
        considerBlocks(cell);
      }
    }
  }

  /** A cell with no risk but that of a 50/50, so that guessing it now costs nothing; or -1. */
  int freeGuess() {
    return freeGuess;
  }

  /** The factor by which guessing a cell is better than its safety says. */
  double bonus(int cell) {
    return bonuses[cell];
  }

  /** The pairs and the square that have the cell at their top left. */
  private void considerBlocks(int cell) {
    int cols = grid.cols();
    boolean right = cell % cols + 1 < cols && known.isUnknown(cell + 1);
    boolean below = cell + cols < grid.area() && known.isUnknown(cell + cols);
    if (right) {
      consider(new int[] {cell}, new int[] {cell + 1});
    }
    if (below) {
      consider(new int[] {cell}, new int[] {cell + cols});
    }
    if (right && below && known.isUnknown(cell + cols + 1)) {
      consider(new int[] {cell, cell + cols + 1}, new int[] {cell + 1, cell + cols});
    }
  }

  /** Cells linked by clues that each have one mine in two cells: all flip together. */
  private void considerChains() {
    boolean[] seen = new boolean[grid.area()];
    for (int first = 0; first < grid.area() && freeGuess < 0; first++) {
      if (known.isUnknown(first) && !seen[first] && Math.abs(risks[first] - 0.5) < 1 - SURE) {
        IntList heads = new IntList();
        IntList tails = new IntList();
        seen[first] = true;
        heads.add(first);
        for (int h = 0, t = 0; h < heads.size() || t < tails.size(); ) {
          if (h < heads.size()) {
            addPartners(heads.get(h++), tails, seen);
          } else {
            addPartners(tails.get(t++), heads, seen);
          }
        }
        if (heads.size() == tails.size() && !isBlock(heads, tails)) {
          consider(heads.toArray(), tails.toArray());
        }
      }
    }
  }

  /** Whether {@link #considerBlocks} will come to these sets; the first head is the lowest cell. */
  private boolean isBlock(IntList heads, IntList tails) {
    int cell = heads.get(0);
    int cols = grid.cols();
    boolean right = cell % cols + 1 < cols && tails.contains(cell + 1);
    boolean below = tails.contains(cell + cols);
    return heads.size() == 1
        ? right || below
        : heads.size() == 2 && right && below && heads.contains(cell + cols + 1);
  }

  private void addPartners(int cell, IntList otherSide, boolean[] seen) {
    for (int clue : grid.neighbors(cell)) {
      if (known.isOpen(clue) && known.unknownAround(clue) == 2) {
        for (int partner : grid.neighbors(clue)) {
          if (known.isUnknown(partner) && !seen[partner]) {
            seen[partner] = true;
            otherSide.add(partner);
          }
        }
      }
    }
  }

  private void consider(int[] heads, int[] tails) {
    IntList separators = new IntList();
    if (freeGuess >= 0 || !findSeparators(heads, tails, separators)) {
      return;
    }
    int before = known.changeCount();
    try {
      Arrays.stream(heads).forEach(cell -> known.settle(cell, true));
      Arrays.stream(tails).forEach(cell -> known.settle(cell, false));
      Arrays.stream(separators.toArray()).forEach(cell -> known.settle(cell, true));
      Optional<LayoutCount> headsMined = situation.counter().count(known, meter);
      if (headsMined.isPresent()) {
        double[] risksThen = headsMined.get().riskByCell(known);
        known.undoTo(before);
        addBonuses(heads, tails, headsMined.get().chanceWithin(situation.counted()), risksThen);
      }
    } finally {
      known.undoTo(before);
    }
  }

  /** Lists the cells whose numbers would tell the sides apart; false if one is sure to. */
  private boolean findSeparators(int[] heads, int[] tails, IntList separators) {
    IntList near = new IntList();
    for (int i = 0; i < heads.length; i++) {
      addToBalance(heads[i], 1, near);
      addToBalance(tails[i], -1, near);
    }
    for (int i = 0; i < heads.length; i++) {
      balance[heads[i]] = 0;
      balance[tails[i]] = 0;
    }
    boolean possible = true;
    for (int i = 0; i < near.size(); i++) {
      int cell = near.get(i);
      if (balance[cell] != 0 && !known.isMine(cell)) {
        possible &= known.isUnknown(cell);
        separators.add(cell);
      }
      balance[cell] = 0;
    }
    return possible && separators.size() <= MAX_SEPARATORS;
  }

  private void addToBalance(int cell, int side, IntList near) {
    for (int neighbor : grid.neighbors(cell)) {
      balance[neighbor] += side;
      near.add(neighbor);
    }
  }

  /** {@code doomed} is the chance of the 50/50 with one given side mined. */
  private void addBonuses(int[] heads, int[] tails, double doomed, double[] risksThen) {
    meter.spend(risks.length / 256);
    for (int[] side : new int[][] {heads, tails}) {
      for (int cell : side) {
        // A player who survives a guess inside the 50/50 can no longer lose to it.
        risksThen[cell] = 1;
        freeGuess = freeGuess < 0 && doomed >= SURE * risks[cell] ? cell : freeGuess;
      }
    }
    for (int cell = 0; cell < risks.length; cell++) {
      if (known.isUnknown(cell)) {
        double doomedIfSafe = doomed * (1 - risksThen[cell]) / (1 - risks[cell]);
        bonuses[cell] *= (1 - doomedIfSafe) / (1 - doomed);
      }
    }
  }
}
