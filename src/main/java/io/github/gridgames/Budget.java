package io.github.gridgames;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How much one call may search: a time, or a number of steps. Immutable, so each call starts with
 * the whole of it.
 */
public final class Budget {
  private final @Nullable Duration time;
  private final long steps;

  private Budget(@Nullable Duration time, long steps) {
    this.time = time;
    this.steps = steps;
  }

  /**
   * Limits a call by the clock. A faster machine gets further.
   *
   * @param time how long the call may take
   * @return the budget
   * @throws IllegalArgumentException unless the time is positive
   */
  public static Budget of(Duration time) {
    if (requireNonNull(time, "time").isNegative() || time.isZero()) {
      throw new IllegalArgumentException("A budget's time must be positive, but is " + time);
    }
    return new Budget(time, 0);
  }

  /**
   * Limits a call by its work, which gives the same answer on every machine. A step is one position
   * searched or one partial layout counted, in the order of a microsecond.
   *
   * @param steps how many steps the call may take
   * @return the budget
   * @throws IllegalArgumentException unless the number is positive
   */
  public static Budget ofSteps(long steps) {
    if (steps <= 0) {
      throw new IllegalArgumentException("A budget's steps must be positive, but are " + steps);
    }
    return new Budget(null, steps);
  }

  /** {@return the time allowed, or empty for a budget in steps} */
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /** {@return the steps allowed, or empty for a budget in time} */
  public OptionalLong steps() {
    return time == null ? OptionalLong.of(steps) : OptionalLong.empty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Budget budget
        && Objects.equals(time, budget.time)
        && steps == budget.steps;
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, steps);
  }

  /** Returns the limit, such as {@code 0.25 s} or {@code 5000 steps}. */
  @Override
  public String toString() {
    if (time == null) {
      return steps + (steps == 1 ? " step" : " steps");
    }
    BigDecimal seconds =
        BigDecimal.valueOf(time.toSeconds()).add(BigDecimal.valueOf(time.toNanosPart(), 9));
    return seconds.stripTrailingZeros().toPlainString() + " s";
  }
}
