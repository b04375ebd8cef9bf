package io.github.gridgames.minesweeper.solver.internal.logic;

/** Hands out the safe cells of growing knowledge, by the cheapest rule that finds any. */
public final class Deducer {
  public static final int NONE = -1;

  private final Knowledge known;
  private final PairRule pairs;
  private int changesSeen;

  public Deducer(Knowledge known) {
    this.known = known;
    pairs = new PairRule(known);
  }

  /** The next safe cell that one clue proves, or that was settled from outside. */
  public int nextBySingleClues() {
    if (!known.propagate()) {
      throw known.noLayout();
    }
    while (changesSeen < known.changeCount()) {
      int cell = known.changedCell(changesSeen++);
      if (known.isSafe(cell)) {
        return cell;
      }
    }
    return NONE;
  }

  /** As {@link #nextBySingleClues}, or else the next that two clues prove. */
  public int nextByPatterns() {
    int cell = nextBySingleClues();
    while (cell == NONE && pairs.apply()) {
      cell = nextBySingleClues();
    }
    return cell;
  }

  /** To be told when the numbers around a cell have changed. */
  public void reconsiderAround(int cell) {
    pairs.reconsiderAround(cell);
  }
}
