package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import java.util.Arrays;

/**
 * Picks the guess with the best chance to win, if no cell is safe: exactly where few layouts are
 * left, and by looking one number ahead elsewhere. Its effort is capped in steps, so that a view
 * gets the same answer on any machine that is fast enough for the budget.
 */
final class Guesser {
  private static final int MAX_LAYOUTS = 2_000;
  private static final int ENDGAME_STEPS = 30_000;
  private static final int LOOKAHEAD_STEPS = 100_000;

  /** A board up to this size is searched for as long as the budget allows. */
  private static final int TINY_BOARD = 36;

  private static final int MAX_TINY_LAYOUTS = 60_000;

  private final Knowledge known;
  private final Counter counter;
  private final Meter meter;

  Guesser(Knowledge known, Counter counter, Meter meter) {
    this.known = known;
    this.counter = counter;
    this.meter = meter;
  }

  /** The census is of the knowledge as it stands. A cell that it proves safe comes first. */
  int choose(Census first) {
    double[] risks = first.riskByCell(known);
    int choice = safest(known, risks);
    if (risks[choice] == 0) {
      return choice;
    }
    try {
      Census census = first.settleProved(known) ? counter.countOrRefuse(known, meter) : first;
      for (Trellis island : census.islands()) {
        if (isSealed(island)) {
          return bestWithin(island, risks);
        }
      }
      Meter effort = meter.atMost(LOOKAHEAD_STEPS);
      CoinFlips flips = new CoinFlips(known, counter, census, risks, effort);
      if (flips.freeGuess() >= 0) {
        return flips.freeGuess();
      }
      choice = new Lookahead(known, counter, census, risks, flips, effort).bestGuess();
      return improve(choice, census);
    } catch (BudgetExceeded unfinished) {
      return choice;
    }
  }

  /** A cell at least as good as the favorite, if the rest of the game is small enough to search. */
  int improve(int favorite, Census census) {
    boolean tiny = known.field().area() <= TINY_BOARD;
    if (known.unknownCount() > Region.MAX_CELLS
        || census.logLayouts() > StrictMath.log(tiny ? MAX_TINY_LAYOUTS : MAX_LAYOUTS)) {
      return favorite;
    }
    IntList cells = new IntList();
    census.forEachGroup((group, risk) -> Arrays.stream(group).forEach(cells::add));
    for (int cell = 0; cell < known.field().area(); cell++) {
      if (known.isUnknown(cell) && !known.touchesClue(cell)) {
        cells.add(cell);
      }
    }
    Region region = new Region(known, cells.toArray());
    Meter effort = tiny ? meter : meter.atMost(ENDGAME_STEPS);
    return new Endgame(region, known.minesLeft(), effort).bestCell(favorite);
  }

  /**
   * Whether nothing outside the island can ever tell anything about it, or it about the outside. It
   * is then a small game of its own, which must be played at some time.
   */
  private boolean isSealed(Trellis island) {
    if (!island.hasFixedMineCount()
        || Wide.log(island.layoutsByMines()[0]) > StrictMath.log(MAX_LAYOUTS)) {
      return false;
    }
    IntList cells = island.cells();
    for (int i = 0; i < cells.size(); i++) {
      for (int neighbor : known.field().neighbors(cells.get(i))) {
        if (cells.size() > Region.MAX_CELLS
            || (known.isUnknown(neighbor) && !cells.contains(neighbor))) {
          return false;
        }
      }
    }
    return true;
  }

  private int bestWithin(Trellis island, double[] risks) {
    int[] cells = island.cells().toArray();
    int safest = cells[0];
    for (int cell : cells) {
      safest = risks[cell] < risks[safest] ? cell : safest;
    }
    Meter effort = meter.atMost(ENDGAME_STEPS);
    return new Endgame(new Region(known, cells), island.fewestMines(), effort).bestCell(safest);
  }

  static int safest(Knowledge known, double[] risks) {
    int best = -1;
    for (int cell = 0; cell < risks.length; cell++) {
      best = known.isUnknown(cell) && (best < 0 || risks[cell] < risks[best]) ? cell : best;
    }
    if (best < 0) {
      // Every covered cell has been shown to be a mine, and yet the game goes on.
      throw Counter.noLayout(known.mineCount());
    }
    return best;
  }
}
