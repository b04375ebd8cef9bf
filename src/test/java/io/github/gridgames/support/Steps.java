package io.github.gridgames.support;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import java.util.function.Function;

/** Counts the steps that a search spends. */
public final class Steps {
  private Steps() {}

  /** The search's answer and its cost, such as {@code DRAW in 120 steps}. */
  public static String answerAndCost(int limit, Function<Meter, ?> search) {
    Meter meter = new Meter(Budget.ofSteps(limit));
    Object answer = search.apply(meter);
    int spent = limit;
    while (meter.trySpend(1)) {
      spent--;
    }
    return answer + " in " + spent + " steps";
  }
}
