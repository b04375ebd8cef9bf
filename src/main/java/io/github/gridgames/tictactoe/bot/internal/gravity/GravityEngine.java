package io.github.gridgames.tictactoe.bot.internal.gravity;

import static java.util.Comparator.comparingInt;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.internal.line.search.Candidate;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays k in a row with falling marks on a board of any size. Where the exact solver fits, it and
 * the heuristic search take turns of doubling length, so neither needs to know the budget, and an
 * easy position is answered early. They share a table, which is kept from call to call. Not
 * thread-safe.
 */
public final class GravityEngine implements Engine {
  private static final int FIRST_TURN = 128;

  /** The solver's steps for each one of the heuristic search. */
  private static final int SOLVER_SHARE = 3;

  // The solver sits out while its turn is too short to have a chance with so many empty cells.
  private static final int EASY_EMPTIES = 12;
  private static final double DOUBLINGS_PER_EMPTY = 0.6;

  /** Finding the fastest win may take so many times the turn that found a win. */
  private static final int PERFECTING_SHARE = 256;

  private static final int CELLS_READ_PER_STEP = 16;

  // In the units of Term.
  private static final int MOST_NOISE = 12;
  private static final int GIVING_A_WIN = -400;

  // The score that makes the odds e to 1, as fitted to self-play.
  private static final double SCORE_PER_LOG_ODDS = 100;
  private static final double SCORE_PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD = 36;

  /** An unproved score keeps this far from a proved win or loss. */
  private static final double DOUBT = 0.005;

  private final int k;
  private final int rows;
  private final int cols;
  private final int[] weights;
  private @Nullable PositionTable kept;

  /** For boards of one size. */
  public GravityEngine(int k, int rows, int cols) {
    this(k, rows, cols, Term.weights());
  }

  GravityEngine(int k, int rows, int cols, int[] weights) {
    this.k = k;
    this.rows = rows;
    this.cols = cols;
    this.weights = weights;
  }

  @Override
  public List<Candidate> candidates(Request request, Meter meter) {
    List<Candidate> all = rated(read(request, meter), request);
    return List.copyOf(all.subList(0, Math.min(all.size(), AlphaBeta.WIDTH)));
  }

  @Override
  public Analysis best(Request request, Meter meter) {
    Piles piles = read(request, meter);
    int[] columns = rated(piles, request).stream().mapToInt(each -> each.move().col()).toArray();
    for (int col : columns) {
      if (piles.wins(piles.mover(), col, 0)) {
        return new Analysis(piles.cellsOf(col), 1, true);
      }
    }
    if (k > Math.max(rows, cols)) {
      return new Analysis(piles.cellsOf(columns[0]), 0.5, true);
    }
    List<Choice> choices = safeChoices(piles, columns, request.noise());
    if (choices.isEmpty()) {
      return new Analysis(piles.cellsOf(piles.quickLoss(columns)), 0, true);
    }
    PositionTable table = kept == null ? new PositionTable(meter) : kept;
    kept = table;
    table.moveTo(meter);
    try {
      Deepening deepening =
          new Deepening(piles, new AlphaBeta(piles, weights, table, meter), choices);
      Optional<Analysis> proof =
          BitGrid.fits(rows, cols)
              ? takeTurns(deepening, prover(request, table), choices, piles.empties(), meter)
              : deepening.run(meter);
      return proof.orElseGet(() -> estimate(piles, choices));
    } finally {
      table.release();
    }
  }

  private Piles read(Request request, Meter meter) {
    meter.trySpend(rows * cols / CELLS_READ_PER_STEP);
    return new Piles(k, request.board(), request.turn(), weights);
  }

  /** All the moves that are asked about, likeliest first, and of equals the more central. */
  private List<Candidate> rated(Piles piles, Request request) {
    List<Candidate> candidates = new ArrayList<>();
    for (int col = 0; col < cols; col++) {
      Cell move = new Cell(rows - 1 - piles.height(col), col);
      if (piles.isOpen(col) && !request.excluded().contains(move)) {
        int penalty = piles.wins(piles.waiter(), col, 1) ? GIVING_A_WIN : 0;
        candidates.add(new Candidate(move, AlphaBeta.rate(piles, col) + penalty));
      }
    }
    candidates.sort(
        comparingInt((Candidate each) -> -each.urgency())
            .thenComparingInt(each -> Math.abs(2 * each.move().col() - cols + 1)));
    return candidates;
  }

  private List<Choice> safeChoices(Piles piles, int[] columns, long noise) {
    int[] safe = new int[cols];
    int count = piles.listSafe(safe);
    int score = new Evaluation(piles, weights).score();
    SplitMix random = SplitMix.stream(noise, piles.key());
    List<Choice> choices = new ArrayList<>();
    for (int col : columns) {
      if (Arrays.binarySearch(safe, 0, count, col) >= 0) {
        choices.add(new Choice(col, noise == 0 ? 0 : random.nextInt(MOST_NOISE + 1), score));
      }
    }
    return choices;
  }

  private ChoiceProver prover(Request request, PositionTable table) {
    BitGrid grid = new BitGrid(rows, cols);
    BitPosition root =
        BitPosition.of(grid, request.board(), request.turn())
            .only(~grid.bitsOf(request.excluded()));
    return new ChoiceProver(grid, BitLines.of(k, grid), table, root);
  }

  private static Optional<Analysis> takeTurns(
      Deepening deepening, ChoiceProver prover, List<Choice> choices, int empties, Meter meter) {
    int leastDoublings = (int) ((empties - EASY_EMPTIES) * DOUBLINGS_PER_EMPTY);
    for (long turn = FIRST_TURN; !meter.isExhausted(); turn *= 2) {
      Optional<Analysis> proof = deepening.run(meter.atMost(turn));
      if (!proof.isPresent() && SOLVER_SHARE * turn >= 1L << Math.max(0, leastDoublings)) {
        proof = prover.prove(choices, meter.atMost(SOLVER_SHARE * turn));
      }
      if (proof.isPresent()) {
        return Optional.of(prover.perfect(proof.get(), meter.atMost(PERFECTING_SHARE * turn)));
      }
    }
    return Optional.empty();
  }

  /** The leading choice, unless a sure draw is better. */
  private Analysis estimate(Piles piles, List<Choice> choices) {
    Choice leader = choices.get(0);
    double odds = StrictMath.exp(leader.score / scorePerLogOdds(piles.empties()));
    double least = leader.cannotLose ? 0.5 : DOUBT;
    double most = leader.cannotWin ? 0.5 : 1 - DOUBT;
    double points = Math.max(least, Math.min(most, odds / (1 + odds)));
    for (Choice choice : choices) {
      if (choice.cannotLose && points <= 0.5) {
        return new Analysis(piles.cellsOf(choice.line), 0.5, false);
      }
    }
    return new Analysis(piles.cellsOf(leader.line), points, false);
  }

  /**
   * On a small board an early lead mostly lasts, while a late one that no search can turn into a
   * proof is mostly a draw.
   */
  private double scorePerLogOdds(int empties) {
    double emptyShare = (double) empties / (rows * cols);
    return BitGrid.fits(rows, cols)
        ? SCORE_PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD / (emptyShare * emptyShare * emptyShare)
        : SCORE_PER_LOG_ODDS;
  }
}
