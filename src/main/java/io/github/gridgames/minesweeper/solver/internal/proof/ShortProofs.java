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
 * every clue, flips the cell, and mends the layout to fit the clues chosen so far. If that cannot
 * be done they are a proof; if it can, any proof must add one of the few clues that the mended
 * layout breaks. Not thread-safe.
 */
public final class ShortProofs {
  private final Knowledge shown;
  private final IndexedGrid grid;
  private final Meter meter;
  private final BitSet layout;
  private final IntList chosen = new IntList();
  private final boolean[] ruledOut;

  /** Cells that the mending may not change again, and those of them that it has flipped. */
  private final boolean[] pinned;

  private final IntList flipped = new IntList();

  /** How many mines each clue has too many, after the flips. */
  private final int[] excess;

  /** The knowledge is the bare view's, and the layout fits all its clues. */
  public ShortProofs(Knowledge shown, BitSet layout, Meter meter) {
    this.shown = shown;
    this.layout = layout;
    this.meter = meter;
    grid = shown.grid();
    ruledOut = new boolean[grid.area()];
    pinned = new boolean[grid.area()];
    excess = new int[grid.area()];
  }

  /** A proof, by at most so many clues, that the cell is as the layout has it. */
  public Optional<Proof> prove(int cell, int maxClues) {
    chosen.clear();
    if (!extend(cell, maxClues)) {
      return Optional.empty();
    }
    List<Integer> clues = IntStream.of(chosen.toArray()).boxed().collect(toList());
    return Optional.of(new Proof(cell, layout.get(cell), clues, false));
  }

  private boolean extend(int cell, int cluesLeft) {
    meter.spend(1);
    IntList broken = new IntList();
    if (!flipAndMend(cell, broken)) {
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

  /** Leaves the layout as it was; on success, lists the clues that the mended one breaks. */
  private boolean flipAndMend(int cell, IntList broken) {
    pinned[cell] = true;
    flipped.add(cell);
    flip(cell);
    boolean mended = mend(broken);
    flip(flipped.removeLast());
    pinned[cell] = false;
    return mended;
  }

  private boolean mend(IntList broken) {
    int clue = firstUnmetChoice();
    if (clue < 0) {
      listBroken(broken);
      return true;
    }
    meter.spend(1);
    IntList tried = new IntList(8);
    boolean mended = false;
    for (int cell : grid.neighbors(clue)) {
      boolean helps = shown.isUnknown(cell) && layout.get(cell) == (excess[clue] > 0);
      if (!mended && helps && !pinned[cell]) {
        mended = flipAndMend(cell, broken);
        pinned[cell] = true;
        tried.add(cell);
      }
    }
    while (!tried.isEmpty()) {
      pinned[tried.removeLast()] = false;
    }
    return mended;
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
