package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.Reason;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.BitSet;
import java.util.EnumSet;

/** Plays a known layout as a player who never guesses would. Not thread-safe. */
public final class Rehearsal {
  private static final int REVEALS_PER_STEP = 8;

  private final IndexedGrid grid;
  private final BitSet mines;
  private final Knowledge known;
  private final Deducer deducer;
  private final LayoutCounter counter;
  private final Meter meter;
  private int reveals;

  /** The start must be safe. */
  public Rehearsal(IndexedGrid grid, BitSet mines, int start, LayoutCounter counter, Meter meter) {
    this.grid = grid;
    this.mines = mines;
    this.counter = counter;
    this.meter = meter;
    meter.spend(1 + grid.area() / 256);
    known = new Knowledge(grid, mines.cardinality());
    deducer = new Deducer(known);
    known.settle(start, false);
  }

  Knowledge knowledge() {
    return known;
  }

  /**
   * The hardest step that a player needs who always takes the easiest: the first kind of step that,
   * with the easier ones, clears the layout. Past the limit it is {@link Reason#GUESS}.
   */
  public Reason grade(Reason limit) {
    flood();
    if (isCleared()) {
      return Reason.FIRST_CLICK;
    }
    for (Reason reason : EnumSet.range(Reason.ONE_NUMBER, limit)) {
      if (clears(reason)) {
        return reason;
      }
    }
    return Reason.GUESS;
  }

  /** Goes as far as steps up to that hard lead; true if that is the end. */
  public boolean clears(Reason hardest) {
    while (!isCleared()) {
      int cell = nextByPatterns(hardest);
      if (cell == Deducer.NONE && hardest == Reason.MINE_TOTAL && known.minesLeft() == 0) {
        return true;
      }
      if (cell == Deducer.NONE && !isCleared() && settlesByCount(hardest)) {
        cell = nextByPatterns(hardest);
      }
      if (cell == Deducer.NONE) {
        return isCleared();
      }
      reveal(cell);
    }
    return true;
  }

  private int nextByPatterns(Reason hardest) {
    return hardest == Reason.ONE_NUMBER ? deducer.nextBySingleClues() : deducer.nextByPatterns();
  }

  private boolean settlesByCount(Reason hardest) {
    return switch (hardest) {
      case SEVERAL_NUMBERS -> counter.settleProvedByClues(known, meter);
      case MINE_TOTAL -> counter.settleProved(known, meter);
      default -> false;
    };
  }

  /** Opens what the first click does by itself. */
  void flood() {
    for (int change = 0; change < known.changeCount(); change++) {
      int cell = known.changedCell(change);
      if (known.isSafe(cell) && reveal(cell) == 0) {
        known.settleAround(cell, false);
      }
    }
  }

  /**
   * Puts a mine in an unknown cell or takes it out. No pattern that has been used is spoiled: each
   * settled every cell that its clues do not share, and a shared cell changes both numbers alike.
   */
  public void flip(int cell) {
    mines.flip(cell);
    known.shiftMines(cell, mines.get(cell) ? 1 : -1);
    deducer.reconsiderAround(cell);
  }

  /** Whether every safe cell has been found. */
  private boolean isCleared() {
    return known.minesLeft() == known.unknownCount();
  }

  /** Returns the cell's number. */
  private int reveal(int cell) {
    if (++reveals % REVEALS_PER_STEP == 0) {
      meter.spend(1);
    }
    int number = 0;
    for (int neighbor : grid.neighbors(cell)) {
      number += mines.get(neighbor) ? 1 : 0;
    }
    known.open(cell, number);
    return number;
  }
}
