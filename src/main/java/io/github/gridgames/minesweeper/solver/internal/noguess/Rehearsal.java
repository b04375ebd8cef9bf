package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.BitSet;

/** Plays a known layout as a player who never guesses would. Not thread-safe. */
public final class Rehearsal {
  private static final int REVEALS_PER_STEP = 8;

  private final IndexedGrid grid;
  private final BitSet mines;
  private final Knowledge known;
  private final Deducer deducer;
  private final Meter meter;
  private int reveals;

  /** The start must be safe. */
  public Rehearsal(IndexedGrid grid, BitSet mines, int start, Meter meter) {
    this.grid = grid;
    this.mines = mines;
    this.meter = meter;
    meter.spend(1 + grid.area() / 256);
    known = new Knowledge(grid, mines.cardinality());
    deducer = new Deducer(known);
    known.settle(start, false);
  }

  Knowledge knowledge() {
    return known;
  }

  /** Goes as far as one clue, two clues, or a used-up total lead; true if that is the end. */
  boolean clearsByPatterns() {
    for (int cell = deducer.nextByPatterns();
        cell != Deducer.NONE;
        cell = deducer.nextByPatterns()) {
      reveal(cell);
    }
    return isSettledByTotal();
  }

  /** Goes as far as any logic liveMoves; true if that is the end. */
  public boolean clearsByLogic(LayoutCounter counter) {
    while (!clearsByPatterns()) {
      int cell = counter.settleProved(known, meter) ? deducer.nextByPatterns() : Deducer.NONE;
      if (cell == Deducer.NONE) {
        return isSettledByTotal();
      }
      reveal(cell);
    }
    return true;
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

  private boolean isSettledByTotal() {
    return known.minesLeft() == 0 || known.minesLeft() == known.unknownCount();
  }

  private void reveal(int cell) {
    if (++reveals % REVEALS_PER_STEP == 0) {
      meter.spend(1);
    }
    int number = 0;
    for (int neighbor : grid.neighbors(cell)) {
      number += mines.get(neighbor) ? 1 : 0;
    }
    known.open(cell, number);
  }
}
