package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import java.util.function.ToDoubleFunction;

/**
 * Turns a user's evaluations, which may be of any size, into scores that keep their order. Small
 * ones grow in step with them, and large ones with their logarithm. Not thread-safe.
 */
final class ScaledEvaluator {
  /** The score of an evaluation e times as large as another is so much higher. */
  private static final int PER_FACTOR = 800;

  /** The first evaluation that is not 0 is so many units, which leaves room for smaller ones. */
  private static final double FIRST_IN_UNITS = 10_000;

  private static final int HIGHEST = Scores.MAX_ESTIMATE - 1_000;

  private final ToDoubleFunction<InProgress> evaluator;
  private final MeteredRules rules;
  private double unit;

  ScaledEvaluator(ToDoubleFunction<InProgress> evaluator, MeteredRules rules) {
    this.evaluator = evaluator;
    this.rules = rules;
  }

  int scoreOf(InProgress state) {
    double value = ask(state);
    unit = unit == 0 && Double.isFinite(value) ? Math.abs(value) / FIRST_IN_UNITS : unit;
    double size = value == 0 ? 0 : PER_FACTOR * StrictMath.log1p(Math.abs(value) / unit);
    return (int) Math.copySign(size < HIGHEST ? Math.ceil(size) : HIGHEST, value);
  }

  /** The estimate whose points are the logistic of the evaluation that gave this score. */
  int reported(int score) {
    double size = unit * StrictMath.expm1((double) Math.abs(score) / PER_FACTOR);
    return Integer.signum(score) * Scores.asEstimate((int) Math.ceil(Scores.PER_LOG_ODDS * size));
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
