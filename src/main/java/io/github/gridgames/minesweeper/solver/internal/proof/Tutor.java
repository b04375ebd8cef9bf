package io.github.gridgames.minesweeper.solver.internal.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the easiest sure step that is new to the player, given the flags that can be proved. Among
 * equally easy ones a wrong flag comes first, and then any safe cell. Not thread-safe.
 */
public final class Tutor {
  /** The search for the very shortest proof is exponential; past this, an irreducible one does. */
  private static final int SHORT_PROOF_STEPS = 50_000;

  private static final int MAX_SHORT_PROOF = 12;
  private static final int LONG_PROOFS_COMPARED = 3;

  /** The share of the budget for work that can only improve a step that is already found. */
  private static final double SHARE_WITH_A_STEP = 0.1;

  private final Knowledge shown;
  private final Knowledge known;
  private final boolean safeOnly;
  private final IndexedGrid grid;
  private final LayoutCounter counter;
  private final Meter meter;
  private @Nullable LayoutCount counted;

  /** The knowledge holds only what a view shows, and learns here what single clues settle. */
  public Tutor(Knowledge known, boolean safeOnly, LayoutCounter counter, Meter meter) {
    this.safeOnly = safeOnly;
    this.known = known;
    this.counter = counter;
    this.meter = meter;
    shown = known.copy();
    grid = known.grid();
  }

  /** Empty if nothing new is sure. */
  public Optional<Lesson> nextLesson() {
    int safe = new Deducer(known).nextBySingleClues();
    Knowledge given = withFlags(known::isMine);
    Optional<Proof> single = bySingleClue(given);
    boolean atHand = single.isPresent() || safe != Deducer.NONE;
    try {
      // Even with a step at hand, this is what refuses a view that no layout fits.
      counted = counter.countOrRefuse(known, atHand ? meter.share(SHARE_WITH_A_STEP) : meter);
      return byCount();
    } catch (BudgetExceeded tooHard) {
      // Single clues settled these cells and the flags that they build on, so no total is needed.
      UnaryOperator<Proof> byNumbers =
          goal -> longProof(goal, false, meter.share(SHARE_WITH_A_STEP));
      if (!atHand) {
        throw tooHard;
      }
      Proof step =
          single.orElseGet(() -> byNumbers.apply(new Proof(safe, false, List.of(), false)));
      return Optional.of(lesson(step, single.isPresent() ? given : shown, byNumbers));
    }
  }

  /** The count of the knowledge as it stands, once {@link #nextLesson} has found none. */
  public LayoutCount count() {
    return requireNonNull(counted);
  }

  private Optional<Lesson> byCount() {
    double[] risks = count().riskByCell(known);
    List<Integer> steps = newSureSteps(risks);
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    Knowledge given = withFlags(cell -> risks[cell] == 1);
    Proof step = bySingleClue(given).orElseGet(() -> byMoreClues(given, steps, risks));
    return Optional.of(lesson(step, given, this::withoutFlags));
  }

  private Knowledge withFlags(IntPredicate isProved) {
    Knowledge given = shown.copy();
    shown.flaggedCells().filter(isProved).forEach(cell -> given.settle(cell, true));
    return given;
  }

  private Optional<Proof> bySingleClue(Knowledge given) {
    Proof best = null;
    for (int i = 0; i < given.clues().size(); i++) {
      int clue = given.clues().get(i);
      boolean mine = given.need(clue) > 0;
      if (!given.isClue(clue)
          || (mine && (safeOnly || given.need(clue) != given.unknownAround(clue)))) {
        continue;
      }
      for (int cell : grid.neighbors(clue)) {
        if (given.isUnknown(cell)
            && (best == null || rank(cell, mine) < rank(best.cell(), best.mine()))) {
          best = new Proof(cell, mine, List.of(clue), false);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private int rank(int cell, boolean mine) {
    if (mine) {
      return 2;
    }
    return shown.isFlagged(cell) ? 0 : 1;
  }

  private List<Integer> newSureSteps(double[] risks) {
    List<Integer> steps = new ArrayList<>();
    for (int cell = 0; cell < risks.length; cell++) {
      if (shown.isUnknown(cell)
          && (risks[cell] == 0 || (risks[cell] == 1 && !safeOnly && !shown.isFlagged(cell)))) {
        steps.add(cell);
      }
    }
    steps.sort(Comparator.comparingInt(cell -> rank(cell, risks[cell] == 1)));
    return steps;
  }

  private Proof byMoreClues(Knowledge given, List<Integer> steps, double[] risks) {
    BitSet layout = counter.anyLayout(given.copy(), meter);
    List<Integer> near =
        steps.stream()
            .filter(cell -> layout.get(cell) == (risks[cell] == 1) && given.touchesClue(cell))
            .collect(toList());
    Optional<Proof> pair = shortest(given, layout, near, 2, 2);
    if (pair.isPresent()) {
      return pair.get();
    }
    near.removeIf(provedByClues(given)::isUnknown);
    return near.isEmpty()
        ? irreducible(given, steps, risks, true)
        : shortest(given, layout, near, 3, MAX_SHORT_PROOF)
            .orElseGet(() -> irreducible(given, near, risks, false));
  }

  private Knowledge provedByClues(Knowledge start) {
    Knowledge proved = start.copy();
    counter.settleProvedByClues(proved, meter);
    return proved;
  }

  private Optional<Proof> shortest(
      Knowledge given, BitSet layout, List<Integer> cells, int fewestClues, int mostClues) {
    ShortProofs proofs = new ShortProofs(given, layout, shortProofEffort());
    try {
      for (int size = fewestClues; size <= mostClues; size++) {
        for (int cell : cells) {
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

  private Meter shortProofEffort() {
    return meter.share(0.5).atMost(SHORT_PROOF_STEPS);
  }

  private Proof irreducible(
      Knowledge given, List<Integer> cells, double[] risks, boolean usesTotal) {
    LongProofs proofs = new LongProofs(given, counter, meter.share(0.5));
    return cells.stream()
        .limit(LONG_PROOFS_COMPARED)
        .map(cell -> proofs.prove(cell, risks[cell] == 1, usesTotal))
        .min(Comparator.comparingInt(proof -> proof.clues().size()))
        .orElseThrow();
  }

  private Lesson lesson(Proof step, Knowledge given, UnaryOperator<Proof> withoutFlags) {
    List<Integer> mines = minesUsed(step).filter(given::isMine).boxed().collect(toList());
    boolean usesFlags = mines.stream().anyMatch(shown::isUnknown);
    return new Lesson(step, mines, usesFlags ? withoutFlags.apply(step) : step);
  }

  /** The cells at which a known mine matters to the step, in ascending order. */
  private IntStream minesUsed(Proof step) {
    IntFunction<IntStream> around = clue -> Arrays.stream(grid.neighbors(clue));
    return switch (step.reason()) {
      case ONE_NUMBER -> step.mine() ? IntStream.empty() : around.apply(step.clues().get(0));
      case TWO_NUMBERS -> {
        // One clue has all its own cells mined anyway, and a shared mine counts alike for both.
        int full = step.mine() ? step.nearClue(grid) : step.farClue(grid);
        int other = step.mine() ? step.farClue(grid) : step.nearClue(grid);
        yield around.apply(other).filter(cell -> !grid.areNeighbors(full, cell));
      }
      case SEVERAL_NUMBERS -> step.clues().stream().flatMapToInt(around::apply).distinct().sorted();
      default -> IntStream.range(0, grid.area());
    };
  }

  private Proof withoutFlags(Proof step) {
    BitSet layout = counter.anyLayout(known, meter);
    boolean usesTotal = step.usesTotal() || layout.get(step.cell()) != step.mine();
    try {
      Optional<Proof> proof =
          usesTotal
              ? Optional.empty()
              : new ShortProofs(shown, layout, shortProofEffort()).proveGreedily(step.cell());
      return proof.orElseGet(() -> longProof(step, true, meter));
    } catch (BudgetExceeded tooLong) {
      return longProof(step, provedByClues(shown).isUnknown(step.cell()), meter);
    }
  }

  private Proof longProof(Proof step, boolean usesTotal, Meter effort) {
    return new LongProofs(shown, counter, effort).prove(step.cell(), step.mine(), usesTotal);
  }
}
