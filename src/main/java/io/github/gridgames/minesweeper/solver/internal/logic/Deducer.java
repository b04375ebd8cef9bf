package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import java.util.function.IntPredicate;

/**
 * Hands out the safe cells of growing knowledge, by the cheapest rule that finds any. It looks only
 * where the knowledge has changed, and so does not survive an undo. Not thread-safe.
 */
public final class Deducer {
  public static final int NONE = -1;

  private final Knowledge known;
  private final IndexedGrid grid;
  private final IntList pending = new IntList();
  private final boolean[] isPending;
  private final IntList partners = new IntList();
  private final short[] shared;
  private int changesHandedOut;
  private int changesCompared;

  public Deducer(Knowledge known) {
    this.known = known;
    grid = known.grid();
    isPending = new boolean[grid.area()];
    shared = new short[grid.area()];
    changesCompared = known.changeCount();
    for (int i = 0; i < known.clues().size(); i++) {
      enqueue(known.clues().get(i));
    }
  }

  /** The next safe cell that one clue proves, or that was settled from outside. */
  public int nextBySingleClues() {
    if (!known.propagate()) {
      throw known.noLayout();
    }
    while (changesHandedOut < known.changeCount()) {
      int cell = known.changedCell(changesHandedOut++);
      if (known.isSafe(cell)) {
        return cell;
      }
    }
    return NONE;
  }

  /** As {@link #nextBySingleClues}, or else the next that two clues prove. */
  public int nextByPatterns() {
    int cell = nextBySingleClues();
    while (cell == NONE && settleByPair()) {
      cell = nextBySingleClues();
    }
    return cell;
  }

  /** Settles all that one or two clues prove. */
  public void settleAll() {
    while (nextByPatterns() != NONE) {
      Meter.checkInterrupt();
    }
  }

  /** Makes one deduction, on knowledge that has been propagated; false if there is none. */
  private boolean settleByPair() {
    for (; changesCompared < known.changeCount(); changesCompared++) {
      reconsiderAround(known.changedCell(changesCompared));
    }
    while (!pending.isEmpty()) {
      int clue = pending.removeLast();
      isPending[clue] = false;
      if (known.isClue(clue) && compareWithPartners(clue)) {
        enqueue(clue);
        return true;
      }
    }
    return false;
  }

  /** To be told when the numbers around a cell have changed. */
  public void reconsiderAround(int cell) {
    enqueue(cell);
    for (int neighbor : grid.neighbors(cell)) {
      enqueue(neighbor);
    }
  }

  private void enqueue(int cell) {
    if (known.isClue(cell) && !isPending[cell]) {
      isPending[cell] = true;
      pending.add(cell);
    }
  }

  private boolean compareWithPartners(int clue) {
    return findPartner(
            clue,
            other ->
                settleIfDecided(clue, other, shared[other])
                    || settleIfDecided(other, clue, shared[other]))
        != NONE;
  }

  /**
   * A second clue with which the given one proves what its neighbor holds. This settles nothing.
   */
  public int partnerProving(int clue, int cell, boolean mine) {
    return findPartner(
        clue,
        other ->
            !grid.areNeighbors(other, cell)
                && (mine
                    ? decides(clue, other, shared[other])
                    : decides(other, clue, shared[other])));
  }

  /** A clue that shares cells with the given one, and passes. The test may read {@link #shared}. */
  private int findPartner(int clue, IntPredicate test) {
    for (int cell : grid.neighbors(clue)) {
      if (known.isUnknown(cell)) {
        countAsShared(cell, clue);
      }
    }
    int found = NONE;
    while (!partners.isEmpty()) {
      int other = partners.removeLast();
      found = found == NONE && test.test(other) ? other : found;
      shared[other] = 0;
    }
    return found;
  }

  private void countAsShared(int cell, int clue) {
    for (int other : grid.neighbors(cell)) {
      if (other != clue && known.isOpen(other) && shared[other]++ == 0) {
        partners.add(other);
      }
    }
  }

  /**
   * The deduction behind the 1-1 and 1-2 patterns: if one clue needs as many more mines than
   * another as it has cells of its own, those are mines and the other's own cells are safe.
   */
  private boolean decides(int larger, int smaller, int sharedCells) {
    int ownCells = known.unknownAround(larger) - sharedCells;
    boolean sameCells = ownCells == 0 && known.unknownAround(smaller) == sharedCells;
    return !sameCells && known.need(larger) - known.need(smaller) == ownCells;
  }

  private boolean settleIfDecided(int larger, int smaller, int sharedCells) {
    if (!decides(larger, smaller, sharedCells)) {
      return false;
    }
    settleOwnCells(larger, smaller, true);
    settleOwnCells(smaller, larger, false);
    return true;
  }

  private void settleOwnCells(int clue, int other, boolean mine) {
    for (int cell : grid.neighbors(clue)) {
      if (known.isUnknown(cell) && !grid.areNeighbors(other, cell)) {
        known.settle(cell, mine);
      }
    }
  }
}
