package io.github.gridgames.minesweeper.solver.internal.proof;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Proves any sure cell by starting from all the clues and dropping those that are not needed, the
 * farthest first. None of what is left can be spared, though a shorter proof may exist elsewhere.
 * Not thread-safe.
 */
public final class LongProofs {
  private final Knowledge shown;
  private final Knowledge trial;
  private final LayoutCounter counter;
  private final Meter meter;

  /** The knowledge is the bare view's. */
  public LongProofs(Knowledge shown, LayoutCounter counter, Meter meter) {
    this.shown = shown;
    this.counter = counter;
    this.meter = meter;
    trial = new Knowledge(shown.grid(), shown.minesLeft());
    for (int cell = 0; cell < shown.grid().area(); cell++) {
      if (shown.isOpen(cell)) {
        trial.settle(cell, false);
      }
    }
  }

  /** If the budget runs out, the proof is sound but longer than it need be. */
  public Proof prove(int cell, boolean mine) {
    List<Integer> clues = cluesFarthestFirst(cell);
    boolean usesTotal = !proves(new Proof(cell, mine, clues, false));
    for (int chunk = Math.max(1, clues.size() / 2); chunk > 0; chunk /= 2) {
      int from = 0;
      while (from < clues.size() && !meter.isExhausted()) {
        List<Integer> fewer = new ArrayList<>(clues.subList(0, from));
        fewer.addAll(clues.subList(Math.min(clues.size(), from + chunk), clues.size()));
        if (proves(new Proof(cell, mine, fewer, usesTotal))) {
          clues = fewer;
        } else {
          from += chunk;
        }
      }
    }
    return new Proof(cell, mine, clues, usesTotal);
  }

  private List<Integer> cluesFarthestFirst(int cell) {
    int cols = shown.grid().cols();
    List<Integer> clues = new ArrayList<>();
    for (int i = 0; i < shown.clues().size(); i++) {
      clues.add(shown.clues().get(i));
    }
    clues.sort(
        Comparator.comparingInt(
            clue -> -Math.abs(clue / cols - cell / cols) - Math.abs(clue % cols - cell % cols)));
    return clues;
  }

  /** False as well if the budget does not cover finding out. */
  private boolean proves(Proof proof) {
    int before = trial.changeCount();
    try {
      meter.spend(1 + proof.clues().size() / 8);
      trial.settle(proof.cell(), !proof.mine());
      for (int clue : proof.clues()) {
        trial.open(clue, shown.need(clue));
      }
      return proof.usesTotal()
          ? counter.count(trial, meter).isEmpty()
          : !counter.fitsClues(trial, meter);
    } catch (BudgetExceeded unknown) {
      return false;
    } finally {
      trial.undoTo(before);
    }
  }
}
