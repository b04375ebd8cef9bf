package io.github.gridgames.minesweeper.solver.internal.guess;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.minesweeper.solver.internal.guess.Lookahead.Option;
import java.util.Arrays;
import java.util.List;

/**
 * Decides among the guesses that {@link Lookahead} finds nearly equal. After each number it also
 * plays the next move: a safe cell if there is one, and else the best of a few guesses.
 */
final class SecondLook {
  private static final int RIVALS = 4;

  /** A guess whose score is further behind seldom catches up. */
  private static final double MARGIN = 0.025;

  private static final int NEXT_GUESSES = 3;

  /** With more live moves than this, one number more says little. */
  private static final int MOST_LIVE_MOVES = 4;

  /** Less likely numbers keep the score that they have. */
  private static final double LEAST_CHANCE = 0.02;

  /** The weight of the second look against the first, as neither is exact. */
  private static final double TRUST = 0.6;

  private SecondLook() {}

  /** The options come best first. If the budget runs out, the best of those seen again. */
  static int bestOf(List<Option> options, Situation situation) {
    double least = options.get(0).vector().score() - MARGIN;
    List<Option> rivals =
        options.stream()
            .limit(RIVALS)
            .filter(rival -> rival.vector().score() > least)
            .collect(toList());
    int best = options.get(0).cell();
    double bestScore = Double.NEGATIVE_INFINITY;
    try {
      for (int i = 0; i < rivals.size() && rivals.size() > 1; i++) {
        Option rival = rivals.get(i);
        double score = rival.vector().score() + TRUST * gain(rival.cell(), situation);
        best = score > bestScore ? rival.cell() : best;
        bestScore = Math.max(bestScore, score);
      }
    } catch (BudgetExceeded unfinished) {
      // The favorite was tried first, so the best so far is at least as good.
    }
    return best;
  }

  /** By how much a guess's score rises when the move after it is played too. */
  private static double gain(int cell, Situation situation) {
    double[] gain = {0};
    situation.forEachNumber(
        cell, LEAST_CHANCE, (position, chance) -> gain[0] += chance * gainFrom(position));
    return gain[0];
  }

  private static double gainFrom(PositionFeatures position) {
    int liveMoves = position.liveMoves();
    if (liveMoves > MOST_LIVE_MOVES) {
      return 0;
    }
    int[] moves = position.promisingMoves().limit(liveMoves > 0 ? 1 : NEXT_GUESSES).toArray();
    return Arrays.stream(moves).mapToDouble(move -> gainFrom(position, move)).max().orElse(0);
  }

  private static double gainFrom(PositionFeatures position, int move) {
    double risk = position.situation().risks()[move];
    double before = position.vector().score();
    double[] gain = {GuessFeature.COST.weight() * -StrictMath.log1p(-risk)};
    position
        .situation()
        .forEachNumber(
            move,
            Situation.TOLERANCE,
            (next, chance) -> gain[0] += chance * (next.vector().score() - before));
    return gain[0];
  }
}
