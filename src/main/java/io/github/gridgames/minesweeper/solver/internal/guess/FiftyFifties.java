package io.github.gridgames.minesweeper.solver.internal.guess;

import static java.util.stream.Collectors.toSet;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The 50/50s that a position has or may come to have: two sets of cells, one mined and one safe,
 * that no number could tell apart if a few other cells turn out to be mines. Half of such layouts
 * are lost whatever is played, so a guess that would lose those anyway is cheaper than it looks.
 */
final class FiftyFifties {
  /** With more cells that must all be mines, a 50/50 is too unlikely to matter. */
  private static final int MAX_SEPARATORS = 2;

  private static final double SURE = 1 - 1e-9;
  private static final int CELLS_PER_STEP = 8;

  private final Situation situation;
  private final Knowledge known;
  private final IndexedGrid grid;
  private final double[] risks;
  private final Meter meter;
  private final double[] bonuses;
  private final int[] balance;
  private final Set<Set<Integer>> considered = new HashSet<>();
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
    for (int cell = 0; cell < grid.area() && freeGuess < 0; cell++) {
      if (known.isUnknown(cell)) {
        meter.spend(cell % 2);
        considerChain(cell);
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

  /** For a cell with even odds, all that the clues settle with it, as in a chain of 1s. */
  private void considerChain(int cell) {
    if (Math.abs(risks[cell] - 0.5) > 1 - SURE) {
      return;
    }
    int before = known.changeCount();
    known.settle(cell, true);
    known.propagate();
    int[] chain = IntStream.range(before, known.changeCount()).map(known::changedCell).toArray();
    int[] heads = Arrays.stream(chain).filter(known::isMine).toArray();
    int[] tails = Arrays.stream(chain).filter(known::isSafe).toArray();
    known.undoTo(before);
    meter.spend(chain.length / CELLS_PER_STEP);
    if (heads.length == tails.length) {
      consider(heads, tails);
    }
  }

  private void consider(int[] heads, int[] tails) {
    IntList separators = new IntList();
    if (freeGuess >= 0 || !findSeparators(heads, tails, separators) || !isNew(heads, tails)) {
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

  /** A chain comes up once for each of its cells, and may be a block too. */
  private boolean isNew(int[] heads, int[] tails) {
    return considered.add(
        IntStream.concat(Arrays.stream(heads), Arrays.stream(tails)).boxed().collect(toSet()));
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
