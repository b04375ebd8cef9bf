package io.github.gridgames.minesweeper.solver.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the fewest clues that prove a cell, led by counterexamples. It takes a layout that fits
 * every clue, flips the cell, and adjusts the layout to fit the clues chosen so far. If that cannot
 * be done they are a proof; if it can, any proof must add one of the few clues that the adjusted
 * layout breaks. Not thread-safe.
 */
final class ShortProofs {
  private final Knowledge shown;
  private final IndexedGrid grid;
  private final Meter meter;
  private final BitSet layout;
  private final IntList chosen = new IntList();
  private final boolean[] ruledOut;

  /** Cells that the adjusting may not change again, and those of them that it has flipped. */
  private final boolean[] pinned;

  private final IntList flipped = new IntList();

  /** How many mines each clue has too many, after the flips. */
  private final int[] excess;

  /** The knowledge holds what a proof may take for granted, and the layout fits all its clues. */
  ShortProofs(Knowledge shown, BitSet layout, Meter meter) {
    this.shown = shown;
    this.layout = (BitSet) layout.clone();
    this.meter = meter;
    grid = shown.grid();
    ruledOut = new boolean[grid.area()];
    pinned = new boolean[grid.area()];
    excess = new int[grid.area()];
  }

  /** A proof, by at most so many clues, that the cell is as the layout has it. */
  Optional<Proof> prove(int cell, int maxClues) {
    chosen.clear();
    return extend(cell, maxClues) ? Optional.of(proofByChosen(cell)) : Optional.empty();
  }

  /**
   * As {@link #prove}, but takes the first clue that each counterexample breaks and never goes
   * back, and then drops those that can be spared. Empty if all the clues together are no proof.
   */
  Optional<Proof> proveGreedily(int cell) {
    chosen.clear();
    for (IntList broken = new IntList(); flipAndAdjust(cell, broken); broken.clear()) {
      if (broken.isEmpty()) {
        return Optional.empty();
      }
      chosen.add(broken.get(0));
    }
    // The last clue cannot be spared, as the others were no proof without it.
    for (int i = chosen.size() - 2; i >= 0; i--) {
      int spare = chosen.get(i);
      chosen.set(i, chosen.get(chosen.size() - 1));
      chosen.removeLast();
      if (flipAndAdjust(cell, new IntList())) {
        chosen.add(spare);
      }
    }
    return Optional.of(proofByChosen(cell));
  }

  private Proof proofByChosen(int cell) {
    List<Integer> clues = IntStream.of(chosen.toArray()).boxed().collect(toList());
    return new Proof(cell, layout.get(cell), clues, false);
  }

  private boolean extend(int cell, int cluesLeft) {
    meter.spend(1);
    IntList broken = new IntList();
    if (!flipAndAdjust(cell, broken)) {
      return true;
    }
    boolean proved = false;
    int tried = 0;
    for (; cluesLeft > 0 && tried < broken.size() && !proved; tried++) {
      chosen.add(broken.get(tried));
      proved = extend(cell, cluesLeft - 1);
      if (!proved) {
        // Every proof with this clue has now been looked for.
        ruledOut[chosen.removeLast()] = true;
      }
    }
    for (int i = 0; i < tried; i++) {
      ruledOut[broken.get(i)] = false;
    }
    return proved;
  }

  /** Leaves the layout as it was; on success, lists the clues that the adjusted one breaks. */
  private boolean flipAndAdjust(int cell, IntList broken) {
    pinned[cell] = true;
    flipped.add(cell);
    flip(cell);
    boolean adjusted = adjust(broken);
    flip(flipped.removeLast());
    pinned[cell] = false;
    return adjusted;
  }

  private boolean adjust(IntList broken) {
    int clue = firstUnmetChoice();
    if (clue < 0) {
      listBroken(broken);
      return true;
    }
    meter.spend(1);
    IntList tried = new IntList(8);
    boolean adjusted = false;
    for (int cell : grid.neighbors(clue)) {
      boolean helps = shown.isUnknown(cell) && layout.get(cell) == (excess[clue] > 0);
      if (!adjusted && helps && !pinned[cell]) {
        adjusted = flipAndAdjust(cell, broken);
        pinned[cell] = true;
        tried.add(cell);
      }
    }
    while (!tried.isEmpty()) {
      pinned[tried.removeLast()] = false;
    }
    return adjusted;
  }

  private int firstUnmetChoice() {
    for (int i = 0; i < chosen.size(); i++) {
      if (excess[chosen.get(i)] != 0) {
        return chosen.get(i);
      }
    }
    return -1;
  }

  private void listBroken(IntList broken) {
    for (int i = 0; i < flipped.size(); i++) {
      for (int clue : grid.neighbors(flipped.get(i))) {
        if (shown.isOpen(clue) && excess[clue] != 0 && !ruledOut[clue] && !broken.contains(clue)) {
          broken.add(clue);
        }
      }
    }
  }

  private void flip(int cell) {
    layout.flip(cell);
    int change = layout.get(cell) ? 1 : -1;
    for (int clue : grid.neighbors(cell)) {
      excess[clue] += change;
    }
  }
}
