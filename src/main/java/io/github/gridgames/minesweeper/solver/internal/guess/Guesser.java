package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.count.Trellis;
import io.github.gridgames.minesweeper.solver.internal.count.WideFloat;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;

/**
 * Picks the guess with the best chance to win, if no cell is safe: exactly where few layouts are
 * left, and by looking one number ahead elsewhere. Its effort is capped in steps, so that a view
 * gets the same answer on any machine that is fast enough for the budget.
 */
public final class Guesser {
  private static final int MAX_LAYOUTS = 2_000;
  private static final int ENDGAME_STEPS = 30_000;
  private static final int LOOKAHEAD_STEPS = 100_000;

  /** A board up to this size is searched for as long as the budget allows. */
  private static final int TINY_BOARD = 36;

  private static final int MAX_TINY_LAYOUTS = 60_000;

  private final Knowledge known;
  private final LayoutCounter counter;
  private final Meter meter;

  public Guesser(Knowledge known, LayoutCounter counter, Meter meter) {
    this.known = known;
    this.counter = counter;
    this.meter = meter;
  }

  /**
   * The count is of the knowledge as it stands. A cell that it proves safe comes first, and in a
   * window the safest is taken.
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
      for (Trellis component : counted.components()) {
        if (isSealed(component)) {
          return bestWithin(component, risks);
        }
      }
      Meter effort = meter.atMost(LOOKAHEAD_STEPS);
      FiftyFifties fiftyFifties = new FiftyFifties(known, counter, counted, risks, effort);
      if (fiftyFifties.freeGuess() >= 0) {
        return fiftyFifties.freeGuess();
      }
      choice = new Lookahead(known, counter, counted, risks, fiftyFifties, effort).bestGuess();
      return improve(choice, counted);
    } catch (BudgetExceeded unfinished) {
      return choice;
    }
  }

  /** A cell at least as good as the favorite, if the rest of the game is small enough to search. */
  int improve(int favorite, LayoutCount counted) {
    boolean tiny = known.grid().area() <= TINY_BOARD;
    if (known.unknownCount() > Region.MAX_CELLS
        || counted.logLayouts() > StrictMath.log(tiny ? MAX_TINY_LAYOUTS : MAX_LAYOUTS)) {
      return favorite;
    }
    IntList cells = new IntList();
    counted.forEachGroup((group, risk) -> Arrays.stream(group).forEach(cells::add));
    for (int cell = 0; cell < known.grid().area(); cell++) {
      if (known.isUnknown(cell) && !known.touchesClue(cell)) {
        cells.add(cell);
      }
    }
    Region region = new Region(known, cells.toArray());
    Meter effort = tiny ? meter : meter.atMost(ENDGAME_STEPS);
    return new Endgame(region, known.minesLeft(), effort).bestCell(favorite);
  }

  /**
   * Whether nothing outside the component can ever tell anything about it, or it about the outside.
   * It is then a small game of its own, which must be played at some time.
   */
  private boolean isSealed(Trellis component) {
    if (!component.hasFixedMineCount()
        || WideFloat.log(component.layoutsByMines()[0]) > StrictMath.log(MAX_LAYOUTS)) {
      return false;
    }
    IntList cells = component.cells();
    for (int i = 0; i < cells.size(); i++) {
      for (int neighbor : known.grid().neighbors(cells.get(i))) {
        if (cells.size() > Region.MAX_CELLS
            || (known.isUnknown(neighbor) && !cells.contains(neighbor))) {
          return false;
        }
      }
    }
    return true;
  }

  private int bestWithin(Trellis component, double[] risks) {
    int[] cells = component.cells().toArray();
    int safest = cells[0];
    for (int cell : cells) {
      safest = risks[cell] < risks[safest] ? cell : safest;
    }
    Meter effort = meter.atMost(ENDGAME_STEPS);
    return new Endgame(new Region(known, cells), component.fewestMines(), effort).bestCell(safest);
  }

  static int safest(Knowledge known, double[] risks) {
    int best = -1;
    for (int cell = 0; cell < risks.length; cell++) {
      best = known.isUnknown(cell) && (best < 0 || risks[cell] < risks[best]) ? cell : best;
    }
    if (best < 0) {
      // Every covered cell has been shown to be a mine, and yet the game goes on.
      throw known.noLayout();
    }
    return best;
  }
}
