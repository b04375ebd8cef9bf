package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Chooses by a {@link MonteCarloSearch}, with the {@link Judge} that suits the game: its sets while
 * any is open, and else random games. Not thread-safe.
 */
final class TreeChooser implements Chooser {
  /** On a larger board, random games keep to {@link #NEAR_CELLS} cells, those nearest the play. */
  private static final int MAX_CELLS = 400;

  private static final int NEAR_CELLS = 128;

  /** The random games of a first look, and the urgency of a point that a move yields in them. */
  private static final int FIRST_GAMES = 48;

  private static final int URGENCY_PER_POINT = 1_500;

  /** The ways to play a turn that a check tries, where sets find the rest, and where not. */
  private static final double COMBINATIONS = 1_000;

  private static final double BLIND_COMBINATIONS = 140_000;

  private final MeteredRules rules;
  private final MonteCarloSearch search;
  private final Habits habits;
  private final Judge judge;
  private final int width;

  /** What the sets say of each move, if anything. */
  private final @Nullable IntUnaryOperator priors;

  TreeChooser(
      MeteredRules rules,
      ProofSearch proofs,
      InProgress state,
      int[] order,
      WinningSets sets,
      long bytes,
      long noise) {
    this.rules = rules;
    habits = Habits.of(rules, state, order);
    Potentials potentials = new Potentials(rules, sets, state.board(), habits.marksStay());
    if (potentials.hasOpenSets()) {
      SetJudge bySets = new SetJudge(rules, potentials, habits, noise);
      judge = bySets;
      priors = bySets.urgenciesIn(state);
      width = 2 * SetJudge.WIDTH;
    } else {
      int[] cells = order.length <= MAX_CELLS ? order : Arrays.copyOf(order, NEAR_CELLS);
      judge = new Playouts(rules, cells, noise ^ rules.keyOf(state));
      priors = null;
      width = cells.length;
    }
    search = new MonteCarloSearch(rules, proofs, judge, state, habits.movesMade(), bytes);
  }

  void inherit(TreeChooser earlier) {
    search.inherit(earlier.search);
  }

  @Override
  public IntUnaryOperator urgencies(RootMoves moves) {
    if (priors != null) {
      return priors;
    }
    search.deepen(moves, width, move -> 0, FIRST_GAMES);
    return move -> (int) (URGENCY_PER_POINT * search.promiseOf(move));
  }

  @Override
  public int deepen(RootMoves moves, int round, long steps, TurnCheck guard) {
    Meter meter = rules.meter();
    rules.charge(meter.atMost(steps));
    search.deepen(moves, width, priors == null ? move -> 0 : priors, Long.MAX_VALUE);
    rules.charge(meter);
    guard.keepSafe(moves, 1);
    return Scores.DRAW;
  }

  /** A check of turns of several moves, for the cells in their order of urgency. */
  TurnCheck checkOfTurns(TurnCheck ofSingleMoves, int[] order) {
    double combinations = priors == null ? BLIND_COMBINATIONS : COMBINATIONS;
    int combined = (int) StrictMath.pow(combinations, 1.0 / Math.max(2, habits.turnLength()));
    return ofSingleMoves.forTurns(order, combined, state -> judge.winningMove(state, 0));
  }
}
