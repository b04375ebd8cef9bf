package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What is known of each cell, with undo for trying things out. An open cell that still has unknown
 * neighbors is a clue. Not thread-safe.
 */
public final class Knowledge {
  private static final byte UNKNOWN = 0;
  private static final byte MINE = 1;
  private static final byte SAFE = 2;
  private static final byte OPEN = 3;
  private static final byte HOLE = 4;

  private static final int NO_SUSPECT = -1;

  private final IndexedGrid grid;
  private final int mineCount;
  private final byte[] status;
  private final short[] need;
  private final short[] unknownAround;
  private final BitSet flags;
  private final IntList clues = new IntList();
  private final IntList unchecked = new IntList();

  /** Each change in order: a cell that was settled, or the complement of one that was opened. */
  private final IntList trail = new IntList();

  private int unknownCount;
  private int minesLeft;
  private boolean partial;

  /** The clue at which the last contradiction showed. */
  private int suspect = NO_SUSPECT;

  /** Nothing is known but the total. */
  public Knowledge(IndexedGrid grid, int mineCount) {
    this.grid = grid;
    this.mineCount = mineCount;
    status = new byte[grid.area()];
    need = new short[status.length];
    unknownAround = new short[status.length];
    flags = new BitSet();
    minesLeft = mineCount;
    unknownCount = status.length - grid.holes().cardinality();
    grid.holes().stream().forEach(hole -> status[hole] = HOLE);
  }

  /** The same cells, but no clues and no changes to undo. */
  private Knowledge(Knowledge other) {
    grid = other.grid;
    mineCount = other.mineCount;
    status = other.status.clone();
    need = other.need.clone();
    unknownAround = other.unknownAround.clone();
    flags = other.flags;
    minesLeft = other.minesLeft;
    unknownCount = other.unknownCount;
    partial = other.partial;
  }

  /** What a view shows, before any deduction. A flagged cell is as unknown as any. */
  public static Knowledge of(IndexedGrid grid, PlayerView view) {
    Knowledge known = new Knowledge(grid, view.mineCount());
    for (int cell = 0; cell < grid.area(); cell++) {
      if (known.isUnknown(cell)) {
        known.readTile(cell, view.tile(grid.cellAt(cell)));
      }
    }
    for (int cell = 0; cell < grid.area(); cell++) {
      if (known.isOpen(cell)) {
        int number = known.need[cell];
        known.countNeighbors(cell, number);
        known.checkNumber(cell, number);
      }
    }
    return known;
  }

  private void readTile(int cell, Tile tile) {
    if (tile.kind() == Tile.Kind.FLAGGED) {
      flags.set(cell);
    } else if (tile.kind() != Tile.Kind.HIDDEN) {
      status[cell] = tile.kind() == Tile.Kind.OPEN ? OPEN : MINE;
      need[cell] = (short) tile.adjacentMines();
      unknownCount--;
      minesLeft -= isMine(cell) ? 1 : 0;
    }
  }

  private void checkNumber(int clue, int number) {
    if (need[clue] > unknownAround[clue]) {
      throw noLayout(
          name(clue) + " has only " + Plural.count(unknownAround[clue], "covered neighbor"));
    }
    if (number > mineCount) {
      throw noLayout(name(clue) + " is more than the total of " + Plural.count(mineCount, "mine"));
    }
  }

  /**
   * For a window: sets the covered cells of the whole view, and whether the window lacks a clue.
   */
  void setViewTotals(int coveredCells, boolean missesClues) {
    unknownCount = Math.max(unknownCount, coveredCells);
    partial = missesClues;
  }

  /** Partial knowledge allows sound deductions, but no count. */
  public void checkComplete() {
    if (partial) {
      throw new BudgetExceeded(
          "The view is too large to read within the budget or its memory limit");
    }
  }

  /** An independent copy, with no changes to undo. */
  public Knowledge copy() {
    Knowledge copy = new Knowledge(this);
    for (int i = 0; i < clues.size(); i++) {
      copy.clues.add(clues.get(i));
    }
    for (int i = 0; i < unchecked.size(); i++) {
      copy.unchecked.add(unchecked.get(i));
    }
    return copy;
  }

  /** A copy in which the open cells are just safe, until they are opened again. */
  public Knowledge withoutNumbers() {
    Knowledge copy = new Knowledge(this);
    for (int cell = 0; cell < status.length; cell++) {
      copy.status[cell] = isOpen(cell) ? SAFE : status[cell];
    }
    return copy;
  }

  public IndexedGrid grid() {
    return grid;
  }

  public boolean isUnknown(int cell) {
    return status[cell] == UNKNOWN;
  }

  public IntStream unknownCells() {
    return IntStream.range(0, status.length).filter(this::isUnknown);
  }

  public boolean isMine(int cell) {
    return status[cell] == MINE;
  }

  /** Known to be safe, and not yet open. */
  public boolean isSafe(int cell) {
    return status[cell] == SAFE;
  }

  public boolean isOpen(int cell) {
    return status[cell] == OPEN;
  }

  /** Whether the view shows a flag there, rightly or not. */
  public boolean isFlagged(int cell) {
    return flags.get(cell);
  }

  public IntStream flaggedCells() {
    return flags.stream();
  }

  public boolean isClue(int cell) {
    return isOpen(cell) && unknownAround[cell] > 0;
  }

  /** Whether an unknown cell is on the frontier. */
  public boolean touchesClue(int cell) {
    for (int neighbor : grid.neighbors(cell)) {
      if (isOpen(neighbor)) {
        return true;
      }
    }
    return false;
  }

  /** The mines among an open cell's unknown neighbors. */
  public int need(int clue) {
    return need[clue];
  }

  public int unknownAround(int clue) {
    return unknownAround[clue];
  }

  public int unknownCount() {
    return unknownCount;
  }

  public int mineCount() {
    return mineCount;
  }

  /** What an open cell shows. */
  public int numberAt(int clue) {
    int number = need[clue];
    for (int neighbor : grid.neighbors(clue)) {
      number += isMine(neighbor) ? 1 : 0;
    }
    return number;
  }

  /** Such as "the 2 at (0,3)". */
  public String name(int clue) {
    return "the " + numberAt(clue) + " at " + grid.cellAt(clue);
  }

  /** Notes that no layout fits the clue and those linked to it. */
  public void blame(int clue) {
    suspect = clue;
  }

  /** The refusal of a view in which a contradiction has just been found. */
  public IllegalArgumentException noLayout() {
    return noLayout(
        suspect == NO_SUSPECT
            ? "its numbers cannot agree with the total of " + Plural.count(mineCount, "mine")
            : name(suspect) + " and the numbers linked to it cannot all be right");
  }

  private static IllegalArgumentException noLayout(String cause) {
    return new IllegalArgumentException("No layout fits the view: " + cause);
  }

  /** The mines among all unknown cells. */
  public int minesLeft() {
    return minesLeft;
  }

  /** Every clue, and some cells that have ceased to be one. The caller must not change the list. */
  public IntList clues() {
    return clues;
  }

  /** Notes what an unknown cell holds. */
  public void settle(int cell, boolean mine) {
    status[cell] = mine ? MINE : SAFE;
    trail.add(cell);
    adjustCounts(cell, mine ? -1 : 0, -1);
  }

  /** Notes that the unknown neighbors of a cell are all mines, or all safe. */
  public void settleAround(int clue, boolean mine) {
    for (int cell : grid.neighbors(clue)) {
      if (isUnknown(cell)) {
        settle(cell, mine);
      }
    }
  }

  /** Notes the number on an unknown or safe cell. */
  public void open(int cell, int number) {
    if (isUnknown(cell)) {
      settle(cell, false);
    }
    status[cell] = OPEN;
    trail.add(~cell);
    countNeighbors(cell, number);
  }

  /** Notes that an unknown cell has gained a mine or lost one, so that the numbers changed. */
  public void shiftMines(int cell, int change) {
    adjustCounts(cell, change, 0);
  }

  /** Settles what single clues decide, until none does; false if they contradict each other. */
  public boolean propagate() {
    suspect = NO_SUSPECT;
    while (!unchecked.isEmpty()) {
      int clue = unchecked.removeLast();
      if (need[clue] < 0 || need[clue] > unknownAround[clue]) {
        unchecked.clear();
        blame(clue);
        return false;
      }
      if (unknownAround[clue] > 0 && isDecisive(clue)) {
        settleAround(clue, need[clue] > 0);
      }
    }
    return true;
  }

  /** The number of changes so far, for {@link #undoTo} and {@link #changedCell}. */
  public int changeCount() {
    return trail.size();
  }

  public int changedCell(int change) {
    int entry = trail.get(change);
    return entry < 0 ? ~entry : entry;
  }

  /** Goes back to a moment at which {@link #propagate} had nothing to do. */
  public void undoTo(int changeCount) {
    while (trail.size() > changeCount) {
      int entry = trail.removeLast();
      if (entry >= 0) {
        adjustCounts(entry, isMine(entry) ? 1 : 0, 1);
        status[entry] = UNKNOWN;
      } else {
        status[~entry] = SAFE;
        if (unknownAround[~entry] > 0) {
          clues.removeLast();
        }
      }
    }
    unchecked.clear();
  }

  private void countNeighbors(int cell, int number) {
    int mines = 0;
    int unknown = 0;
    for (int neighbor : grid.neighbors(cell)) {
      mines += isMine(neighbor) ? 1 : 0;
      unknown += isUnknown(neighbor) ? 1 : 0;
    }
    need[cell] = (short) (number - mines);
    unknownAround[cell] = (short) unknown;
    if (unknown > 0) {
      clues.add(cell);
    }
    recheck(cell);
  }

  private void adjustCounts(int cell, int mineChange, int unknownChange) {
    minesLeft += mineChange;
    unknownCount += unknownChange;
    for (int neighbor : grid.neighbors(cell)) {
      if (isOpen(neighbor)) {
        need[neighbor] = (short) (need[neighbor] + mineChange);
        unknownAround[neighbor] = (short) (unknownAround[neighbor] + unknownChange);
        recheck(neighbor);
      }
    }
  }

  private void recheck(int clue) {
    if (isDecisive(clue) && (need[clue] != 0 || unknownAround[clue] != 0)) {
      unchecked.add(clue);
    }
  }

  /** Whether an open cell's number alone settles its unknown neighbors, or cannot be met. */
  public boolean isDecisive(int clue) {
    return need[clue] <= 0 || need[clue] >= unknownAround[clue];
  }
}
