package io.github.gridgames;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.Plural;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How much one call may search: a time, or a number of steps. Immutable, so each call starts with
 * the whole of it.
 *
 * <p>A budget limits the call's tables too. They start small, and grow to at most 16 MB on every
 * heap, unless {@link #withMemory} sets another limit. The mine solver alone takes more on a large
 * grid: 1 MB for each 4,096 cells, up to 80 MB in all.
 */
public final class Budget {
  private static final long LEAST_MEMORY = 1 << 16;
  private static final long USUAL_MEMORY = 0;

  private final @Nullable Duration time;
  private final long steps;
  private final long memory;

  private Budget(@Nullable Duration time, long steps, long memory) {
    this.time = time;
    this.steps = steps;
    this.memory = memory;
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
    return new Budget(time, 0, USUAL_MEMORY);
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
    return new Budget(null, steps, USUAL_MEMORY);
  }

  /**
   * Sets what a call's tables may take. A search with less forgets more, and work that cannot do
   * with it ends as if the budget were spent. A table that the heap has no room for stops growing.
   *
   * @param bytes the limit, at least 65,536
   * @return a budget with the same time or steps
   * @throws IllegalArgumentException if the limit is too low
   */
  public Budget withMemory(long bytes) {
    if (bytes < LEAST_MEMORY) {
      throw new IllegalArgumentException(
          "A budget's memory must be at least " + LEAST_MEMORY + " bytes, but is " + bytes);
    }
    return new Budget(time, steps, bytes);
  }

  /** {@return the bytes given to {@link #withMemory}, or empty if it was not called} */
  public OptionalLong memory() {
    return memory == USUAL_MEMORY ? OptionalLong.empty() : OptionalLong.of(memory);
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
        && steps == budget.steps
        && memory == budget.memory;
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, steps, memory);
  }

  /** Returns the limits, such as {@code 0.25 s} or {@code 5000 steps and 65536 bytes}. */
  @Override
  public String toString() {
    return memory == USUAL_MEMORY ? effort() : effort() + " and " + memory + " bytes";
  }

  private String effort() {
    if (time == null) {
      return Plural.count(steps, "step");
    }
    BigDecimal seconds =
        BigDecimal.valueOf(time.getSeconds()).add(BigDecimal.valueOf(time.getNano(), 9));
    return seconds.stripTrailingZeros().toPlainString() + " s";
  }
}
