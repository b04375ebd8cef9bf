package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RandomPlay;
import java.util.function.ToDoubleFunction;

/**
 * Turns a user's evaluations, which may be of any size, into scores that keep their order. Small
 * ones grow in step with them, and large ones with their logarithm. Not thread-safe.
 */
final class ScaledEvaluator {
  /** The score of an evaluation e times as large as another is so much higher. */
  private static final int PER_FACTOR = 1_000;

  /** The first evaluation that is not 0 is taken for this many units. */
  private static final double FIRST_IN_UNITS = 100;

  private static final int HIGHEST = Scores.MAX_ESTIMATE - 1_000;

  private final ToDoubleFunction<InProgress> evaluator;
  private final MeteredRules rules;
  private double unit;

  ScaledEvaluator(ToDoubleFunction<InProgress> evaluator, MeteredRules rules) {
    this.evaluator = evaluator;
    this.rules = rules;
  }

  /** Looks along a random game for the size of the smaller evaluations, unless that is known. */
  void calibrate(InProgress root) {
    RandomPlay random = new RandomPlay(rules, root, 0);
    double least = Double.POSITIVE_INFINITY;
    GameState next = root;
    for (int left = unit == 0 ? 12 : 0; left > 0 && next instanceof InProgress state; left--) {
      double size = state.movesInTurn() == 0 && !rules.isSpent() ? Math.abs(ask(state)) : 0;
      least = size > 0 ? Math.min(least, size) : least;
      next = rules.isSpent() ? null : rules.play(state, random.moveIn(state));
    }
    setUnit(least);
  }

  int scoreOf(InProgress state) {
    double value = ask(state);
    setUnit(Math.abs(value));
    double size = value == 0 ? 0 : PER_FACTOR * StrictMath.log1p(Math.abs(value) / unit);
    return (int) Math.copySign(size < HIGHEST ? Math.ceil(size) : HIGHEST, value);
  }

  /** The estimate whose points are the logistic of the evaluation that gave this score. */
  int reported(int score) {
    double size = unit * StrictMath.expm1((double) Math.abs(score) / PER_FACTOR);
    return Integer.signum(score) * Scores.asEstimate((int) Math.ceil(Scores.PER_LOG_ODDS * size));
  }

  private void setUnit(double size) {
    if (unit == 0 && size < Double.POSITIVE_INFINITY) {
      unit = size / FIRST_IN_UNITS;
    }
  }

  private double ask(InProgress state) {
    double value;
    try {
      value = evaluator.applyAsDouble(state);
    } catch (IllegalMove refusal) {
      throw new IllegalStateException("The evaluator failed: " + refusal.getMessage(), refusal);
    }
    rules.meter().trySpendSlowly(rules.verdictSteps());
    if (Double.isNaN(value)) {
      throw new IllegalStateException("The evaluator returned NaN, with " + state);
    }
    return value;
  }
}
