package io.github.gridgames.minesweeper.solver;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.guess.FirstMove;
import io.github.gridgames.minesweeper.solver.internal.guess.Guesser;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.proof.LongProofs;
import io.github.gridgames.minesweeper.solver.internal.proof.Proof;
import io.github.gridgames.minesweeper.solver.internal.proof.ShortProofs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picks the hint for one view. Among equal proofs, a safe cell wins. */
final class Tutor {
  /** The search for the very shortest proof is exponential; past this, an irreducible one does. */
  private static final int SHORT_PROOF_STEPS = 50_000;

  private static final int MAX_SHORT_PROOF = 12;
  private static final int LONG_PROOFS_COMPARED = 3;

  private final IndexedGrid grid;
  private final PlayerView view;
  private final Meter meter;
  private final LayoutCounter counter;
  private final Wording wording;

  Tutor(PlayerView view, Meter meter) {
    this.view = view;
    this.meter = meter;
    grid = new IndexedGrid(view.grid());
    counter = new LayoutCounter(grid);
    wording = new Wording(grid, view);
  }

  Hint hint() {
    if (view.state() == MinesweeperState.NOT_STARTED) {
      return wording.firstClick(FirstMove.choose(grid, view, meter));
    }
    Knowledge known = Knowledge.of(grid, view);
    Optional<Proof> single = bySingleClue(known);
    LayoutCount counted;
    try {
      // Even with a proof at hand, this is what refuses a view that no layout fits.
      counted = counter.countOrRefuse(known, single.isPresent() ? meter.share(0.1) : meter);
    } catch (BudgetExceeded tooHard) {
      return wording.sureStep(single.orElseThrow(() -> tooHard));
    }
    if (single.isPresent()) {
      return wording.sureStep(single.get());
    }
    double[] risks = counted.riskByCell(known);
    List<Integer> steps = newSureSteps(known, risks);
    if (steps.isEmpty()) {
      int cell = new Guesser(known, counter, meter).choose(counted);
      return wording.guess(cell, risks[cell]);
    }
    Knowledge shown = Knowledge.of(grid, view);
    return wording.sureStep(
        shortest(shown, anyLayout(known, counted), steps, risks)
            .orElseGet(() -> irreducible(shown, steps, risks)));
  }

  private Optional<Proof> bySingleClue(Knowledge shown) {
    Optional<Proof> found = Optional.empty();
    for (int i = 0; i < shown.clues().size(); i++) {
      int clue = shown.clues().get(i);
      boolean mine = shown.need(clue) > 0;
      if (mine && (found.isPresent() || shown.need(clue) != shown.unknownAround(clue))) {
        continue;
      }
      for (int cell : grid.neighbors(clue)) {
        if (shown.isUnknown(cell) && !(mine && isFlagged(cell))) {
          found = Optional.of(new Proof(cell, mine, List.of(clue), false));
          if (!mine) {
            return found;
          }
          break;
        }
      }
    }
    return found;
  }

  private List<Integer> newSureSteps(Knowledge known, double[] risks) {
    List<Integer> steps = new ArrayList<>();
    for (int cell = 0; cell < risks.length; cell++) {
      boolean safe = risks[cell] == 0 && (known.isUnknown(cell) || known.isSafe(cell));
      if (safe || (risks[cell] == 1 && !isFlagged(cell))) {
        steps.add(cell);
      }
    }
    steps.sort(Comparator.comparingDouble(cell -> risks[cell]));
    return steps;
  }

  private BitSet anyLayout(Knowledge known, LayoutCount counted) {
    BitSet layout = new BitSet();
    for (int cell = 0; cell < grid.area(); cell++) {
      layout.set(cell, known.isMine(cell));
    }
    counted.components().forEach(component -> component.addAnyLayout(layout));
    return layout;
  }

  private Optional<Proof> shortest(
      Knowledge shown, BitSet layout, List<Integer> steps, double[] risks) {
    // A cell that no clue touches, or that the layout has the other way, needs the total.
    List<Integer> provable =
        steps.stream()
            .filter(cell -> layout.get(cell) == (risks[cell] == 1) && shown.touchesClue(cell))
            .collect(toList());
    ShortProofs proofs = new ShortProofs(shown, layout, meter.share(0.5).atMost(SHORT_PROOF_STEPS));
    try {
      for (int size = 2; size <= Math.min(shown.clues().size(), MAX_SHORT_PROOF); size++) {
        for (int cell : provable) {
          Optional<Proof> proof = proofs.prove(cell, size);
          if (proof.isPresent()) {
            return proof;
          }
        }
      }
      return Optional.empty();
    } catch (BudgetExceeded tooLong) {
      return Optional.empty();
    }
  }

  private Proof irreducible(Knowledge shown, List<Integer> steps, double[] risks) {
    LongProofs proofs = new LongProofs(shown, counter, meter);
    return steps.stream()
        .sorted(Comparator.comparing(cell -> !shown.touchesClue(cell)))
        .limit(LONG_PROOFS_COMPARED)
        .map(cell -> proofs.prove(cell, risks[cell] == 1))
        .min(Comparator.comparingInt(proof -> proof.clues().size() + (proof.usesTotal() ? 1 : 0)))
        .orElseThrow();
  }

  private boolean isFlagged(int cell) {
    return view.tile(grid.cellAt(cell)).kind() == Tile.Kind.FLAGGED;
  }
}
