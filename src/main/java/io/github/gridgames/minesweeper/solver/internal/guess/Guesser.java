package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;

/**
 * Picks the guess with the best chance to win, if no cell is safe: by playing every layout out
 * where they are few enough for the {@link Effort}, and by looking one or two numbers ahead
 * elsewhere.
 */
public final class Guesser {
  private static final int LOOKAHEAD_STEPS = 100_000;

  /** What an endgame's stack takes for each layout, and as much again for its table. */
  private static final int BYTES_PER_LAYOUT = 160;

  /** A board up to this size is searched for as long as the budget allows. */
  private static final int TINY_BOARD = 36;

  private static final int MAX_TINY_LAYOUTS = 60_000;

  private final Knowledge known;
  private final LayoutCounter counter;
  private final Effort effort;
  private final Meter meter;

  public Guesser(Knowledge known, LayoutCounter counter, Effort effort, Meter meter) {
    this.known = known;
    this.counter = counter;
    this.effort = effort;
    this.meter = meter;
  }

  /**
   * Returns a cell that the count proves safe, or else the best guess, which in a window is just
   * the safest. The count must be of the knowledge as it stands.
   */
  public int choose(LayoutCount first) {
    double[] risks = first.riskByCell(known);
    int choice = safest(known, risks);
    if (risks[choice] == 0 || !known.grid().isWhole()) {
      return choice;
    }
    try {
      meter.reserve(first.bytes());
      LayoutCount counted = first.settleProved(known) ? counter.countOrRefuse(known, meter) : first;
      if (known.unknownCount() <= Region.MAX_CELLS
          && counted.logLayouts() < StrictMath.log(Effort.FEW_LAYOUTS)) {
        // The exact search costs less than a look ahead would.
        return improve(choice, counted);
      }
      Meter steps = meter.atMost(LOOKAHEAD_STEPS);
      Situation situation =
          new Situation(known, counter, counted, risks, known.changeCount(), steps);
      FiftyFifties fiftyFifties = new FiftyFifties(situation);
      if (fiftyFifties.freeGuess() >= 0) {
        return fiftyFifties.freeGuess();
      }
      choice = new Lookahead(situation, fiftyFifties).bestGuess(effort);
      return improve(choice, counted);
    } catch (BudgetExceeded unfinished) {
      return choice;
    }
  }

  /** The favorite, unless the rest of the game is small enough to search for a better. */
  int improve(int favorite, LayoutCount counted) {
    double layouts = StrictMath.exp(counted.logLayouts());
    boolean tiny = known.grid().area() <= TINY_BOARD && layouts <= MAX_TINY_LAYOUTS;
    int width = tiny ? Endgame.EXACT : effort.width(layouts);
    if (width == 0
        || known.unknownCount() > Region.MAX_CELLS
        || layouts * BYTES_PER_LAYOUT > Math.min(Integer.MAX_VALUE, meter.memoryLeft())) {
      return favorite;
    }
    Meter steps = tiny ? meter : meter.atMost(effort.endgameSteps());
    return new Endgame(new Region(known, counted), known.minesLeft(), width, steps)
        .bestCell(favorite);
  }

  /** Refuses a view that goes on although every covered cell has been shown to be a mine. */
  static int safest(Knowledge known, double[] risks) {
    return known
        .unknownCells()
        .reduce((best, cell) -> risks[cell] < risks[best] ? cell : best)
        .orElseThrow(known::noLayout);
  }
}
