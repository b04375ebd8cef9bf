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
import io.github.gridgames.minesweeper.solver.internal.logic.Ranking;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the easiest sure step that is new to the player, given the flags that can be proved. Among
 * equally easy ones a wrong flag comes first, and then any safe cell. Not thread-safe.
 */
public final class Tutor {
  /** So many steps have their proofs compared, to find a short one. The total makes each slow. */
  private static final int PROOFS_COMPARED = 24;

  private static final int PROOFS_WITH_TOTAL_COMPARED = 3;

  /** The share of the budget for work that can only improve a step that is already found. */
  private static final double SHARE_WITH_A_STEP = 0.1;

  /**
   * A sure step as a player would take it, building on the mines already found.
   *
   * @param step its proof, given those mines
   * @param mines the proved flags and exploded mines that the step builds on, in ascending order
   * @param flagFree a proof of the same cell that needs no flag
   */
  public record Lesson(Proof step, List<Integer> mines, Proof flagFree) {}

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
    if (!known.propagate()) {
      throw known.noLayout();
    }
    boolean atHand = shown.unknownCells().anyMatch(cell -> isNewStep(cell, known));
    try {
      // Even with a step at hand, this is what refuses a view that no layout fits.
      counted = counter.countOrRefuse(known, atHand ? meter.share(SHARE_WITH_A_STEP) : meter);
      Knowledge sure = known.copy();
      counted.settleProved(sure);
      return lessonFrom(sure);
    } catch (BudgetExceeded tooHard) {
      return Optional.of(lessonFrom(known).orElseThrow(() -> tooHard));
    }
  }

  /** The count of the knowledge as it stands, once {@link #nextLesson} has found none. */
  public LayoutCount count() {
    return requireNonNull(counted);
  }

  /** Teaches one of the cells that the knowledge has settled. */
  private Optional<Lesson> lessonFrom(Knowledge sure) {
    IntStream cells = shown.unknownCells().filter(cell -> isNewStep(cell, sure));
    List<Integer> steps =
        Ranking.highestFirst(cells, cell -> urgency(cell, sure)).boxed().collect(toList());
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    Knowledge given = shown.copy();
    shown.flaggedCells().filter(sure::isMine).forEach(cell -> given.settle(cell, true));
    Proof step =
        byOneClue(given, steps, sure)
            .or(() -> byTwoClues(given, steps, sure))
            .orElseGet(() -> byMoreClues(given, steps, sure));
    List<Integer> mines = minesUsed(step).filter(given::isMine).boxed().collect(toList());
    boolean usesFlags = mines.stream().anyMatch(shown::isUnknown);
    Proof flagFree = usesFlags ? byMoreClues(shown, List.of(step.cell()), sure) : step;
    return Optional.of(new Lesson(step, mines, flagFree));
  }

  private boolean isNewStep(int cell, Knowledge sure) {
    return sure.isSafe(cell) || (sure.isMine(cell) && !safeOnly && !shown.isFlagged(cell));
  }

  private int urgency(int cell, Knowledge sure) {
    if (sure.isMine(cell)) {
      return 0;
    }
    return shown.isFlagged(cell) ? 2 : 1;
  }

  private Optional<Proof> byOneClue(Knowledge given, List<Integer> steps, Knowledge sure) {
    for (int cell : steps) {
      for (int clue : grid.neighbors(cell)) {
        if (given.isOpen(clue) && given.isDecisive(clue)) {
          return Optional.of(new Proof(cell, sure.isMine(cell), List.of(clue), false));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Proof> byTwoClues(Knowledge given, List<Integer> steps, Knowledge sure) {
    Deducer pairs = new Deducer(given);
    for (int cell : steps) {
      for (int near : grid.neighbors(cell)) {
        boolean worthTrying = given.isOpen(near) && meter.trySpend(1);
        int far = worthTrying ? pairs.partnerProving(near, cell, sure.isMine(cell)) : Deducer.NONE;
        if (far != Deducer.NONE) {
          return Optional.of(new Proof(cell, sure.isMine(cell), List.of(near, far), false));
        }
      }
    }
    return Optional.empty();
  }

  /** The shortest proof that is found, which uses the total only if every step needs it. */
  private Proof byMoreClues(Knowledge given, List<Integer> steps, Knowledge sure) {
    List<Integer> byClues = provedByClues(given, steps);
    boolean usesTotal = byClues.isEmpty();
    List<Integer> cells = usesTotal ? steps : byClues;
    int compared = Math.min(cells.size(), usesTotal ? PROOFS_WITH_TOTAL_COMPARED : PROOFS_COMPARED);
    Meter effort = meter.share(0.5);
    ProofSearch search = new ProofSearch(given, counter, effort);
    Proof best = search.prove(cells.get(0), sure.isMine(cells.get(0)), usesTotal);
    // Three clues cannot be beaten, as two have been tried.
    for (int i = 1;
        i < compared && (usesTotal || best.clues().size() > 3) && !effort.isExhausted();
        i++) {
      Proof proof = search.prove(cells.get(i), sure.isMine(cells.get(i)), usesTotal);
      best = proof.clues().size() < best.clues().size() ? proof : best;
    }
    return best;
  }

  /** The steps that need no total. That takes no count if single clues have settled them. */
  private List<Integer> provedByClues(Knowledge given, List<Integer> steps) {
    if (steps.stream().noneMatch(known::isUnknown)) {
      return steps;
    }
    Knowledge proved = given.copy();
    counter.settleProvedByClues(proved, meter);
    return steps.stream().filter(cell -> !proved.isUnknown(cell)).collect(toList());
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
}
