package io.github.gridgames.minesweeper.solver.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Proves any sure cell by taking enough of the nearest clues, and dropping those that are not
 * needed, the farthest first. None of what is left can be spared, though a shorter proof may exist
 * elsewhere. Not thread-safe.
 */
final class ProofSearch {
  private static final int FIRST_TRY = 4;
  private static final int CLUES_PER_STEP = 8;

  private final Knowledge shown;
  private final Knowledge trial;
  private final LayoutCounter counter;
  private final Meter meter;

  /** The knowledge holds what a proof may take for granted. */
  ProofSearch(Knowledge shown, LayoutCounter counter, Meter meter) {
    this.shown = shown;
    this.counter = counter;
    this.meter = meter;
    trial = shown.withoutNumbers();
  }

  /**
   * The caller knows that all the clues prove the cell, and whether they need the total. So if the
   * budget runs out, the proof is sound but longer than it need be.
   */
  Proof prove(int cell, boolean mine, boolean usesTotal) {
    Predicate<List<Integer>> proves = some -> proves(new Proof(cell, mine, some, usesTotal));
    List<Integer> all = cluesFarthestFirst(cell);
    meter.trySpend(all.size() / CLUES_PER_STEP);
    List<Integer> clues = all;
    for (int size = FIRST_TRY; size < clues.size() && !meter.isExhausted(); size *= 2) {
      List<Integer> nearest = all.subList(all.size() - size, all.size());
      clues = proves.test(nearest) ? nearest : clues;
    }
    for (int chunk = Math.max(1, clues.size() / 2); chunk > 0; chunk /= 2) {
      int from = 0;
      while (from < clues.size() && !meter.isExhausted()) {
        List<Integer> fewer = new ArrayList<>(clues.subList(0, from));
        fewer.addAll(clues.subList(Math.min(clues.size(), from + chunk), clues.size()));
        if (proves.test(fewer)) {
          clues = fewer;
        } else {
          from += chunk;
        }
      }
    }
    return new Proof(cell, mine, clues, usesTotal);
  }

  private List<Integer> cluesFarthestFirst(int cell) {
    Cell center = shown.grid().cellAt(cell);
    IntStream clues = Arrays.stream(shown.clues().toArray()).filter(shown::isClue);
    return Ranking.highestFirst(clues, clue -> distance(center, shown.grid().cellAt(clue)))
        .boxed()
        .collect(toList());
  }

  private static int distance(Cell a, Cell b) {
    return Math.abs(a.row() - b.row()) + Math.abs(a.col() - b.col());
  }

  /** False as well if the budget does not cover finding out. */
  private boolean proves(Proof proof) {
    int before = trial.changeCount();
    try {
      meter.spend(1 + proof.clues().size() / CLUES_PER_STEP);
      trial.settle(proof.cell(), !proof.mine());
      for (int clue : proof.clues()) {
        trial.open(clue, shown.numberAt(clue));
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
