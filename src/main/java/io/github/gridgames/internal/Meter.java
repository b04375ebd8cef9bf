package io.github.gridgames.internal;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Spends one call's {@link Budget}, and watches for an interrupt while doing so. Not thread-safe.
 */
public final class Meter {
  /** Reading the clock costs as much as a cheap step, so it is read once in this many. */
  private static final int STEPS_PER_LOOK = 16;

  private static final Duration LONGEST = Duration.ofDays(36_500);

  /** So little that a server can run many calls at once. Stated in {@link Budget}. */
  private static final long USUAL_MEMORY = 16L << 20;

  private final Budget budget;
  private final @Nullable Meter parent;
  private final Meter root;
  private final boolean timed;
  private final long deadline;
  private final long stepLimit;
  private long steps;
  private long nextLook;
  private boolean exhausted;

  /** Counted at the root alone, as all shares of a call draw on one allowance. */
  private long reserved;

  /** Set at the root alone, too. */
  private volatile boolean stopped;

  /** Starts the clock. */
  public Meter(Budget budget) {
    this(
        budget,
        null,
        budget.time().isPresent() ? System.nanoTime() + nanos(budget.time().get()) : 0,
        budget.steps().orElse(Long.MAX_VALUE));
    checkInterrupt();
  }

  private Meter(Budget budget, @Nullable Meter parent, long deadline, long stepLimit) {
    this.budget = budget;
    this.parent = parent;
    this.root = parent == null ? this : parent.root;
    this.timed = budget.time().isPresent();
    this.deadline = deadline;
    this.stepLimit = stepLimit;
  }

  private static long nanos(Duration time) {
    return (time.compareTo(LONGEST) > 0 ? LONGEST : time).toNanos();
  }

  /** Ends the whole call's budget now. This alone may be called from any thread. */
  public void stop() {
    root.stopped = true;
  }

  /** A meter for the given fraction of what is left. What it spends is spent here too. */
  public Meter share(double fraction) {
    if (timed) {
      long now = System.nanoTime();
      return new Meter(budget, this, now + (long) ((deadline - now) * fraction), stepsLeft());
    }
    return new Meter(budget, this, 0, (long) (stepsLeft() * fraction));
  }

  /** A meter for at most the given steps of what is left. What it spends is spent here too. */
  public Meter atMost(long limit) {
    return new Meter(budget, this, deadline, Math.min(limit, stepsLeft()));
  }

  /**
   * Spends steps.
   *
   * @return false, now and from now on, if the budget does not cover them
   * @throws CancellationException if the thread is interrupted
   */
  public boolean trySpend(long count) {
    for (Meter meter = this; meter != null; meter = meter.parent) {
      meter.steps += count;
    }
    if (steps >= nextLook) {
      look();
    }
    return !exhausted;
  }

  /** As {@link #trySpend}, for work whose time is unknown, such as a call to a user's code. */
  public boolean trySpendSlowly(long count) {
    nextLook = 0;
    return trySpend(count);
  }

  /** As {@link #trySpend}, but throws {@link BudgetExceeded} in place of returning false. */
  public void spend(long count) {
    if (!trySpend(count)) {
      throw exceeded();
    }
  }

  /** Whether a spending has failed, or the next is sure to. */
  public boolean isExhausted() {
    look();
    return exhausted;
  }

  /** Whether a spending has failed. It does not read the clock. */
  public boolean hasRunOut() {
    return exhausted;
  }

  public boolean isTimed() {
    return timed;
  }

  /** The steps spent so far, by this meter and its shares. */
  public long spent() {
    return steps;
  }

  public BudgetExceeded exceeded() {
    return new BudgetExceeded("No exact answer within the budget of " + budget);
  }

  /** The bytes that this call's tables may take in all. */
  public long memory() {
    return budget.memory().orElse(USUAL_MEMORY);
  }

  /** The bytes that are not reserved. */
  public long memoryLeft() {
    return memory() - root.reserved;
  }

  /** Reserves memory that is about to be taken; false, with nothing reserved, if it is too much. */
  public boolean tryReserve(long bytes) {
    boolean fits = bytes <= memoryLeft();
    root.reserved += fits ? bytes : 0;
    return fits;
  }

  /** As {@link #tryReserve}, but throws {@link BudgetExceeded} in place of returning false. */
  public void reserve(long bytes) {
    if (!tryReserve(bytes)) {
      throw new BudgetExceeded(
          "No exact answer within the " + memory() + " bytes of memory that the budget allows");
    }
  }

  public long stepsLeft() {
    return Math.max(0, stepLimit - steps);
  }

  private void look() {
    checkInterrupt();
    exhausted |= root.stopped || (timed && System.nanoTime() - deadline >= 0);
    exhausted |= steps > stepLimit || root.steps > root.stepLimit;
    nextLook = exhausted ? 0 : steps + 1 + Math.min(STEPS_PER_LOOK - 1, stepsLeft());
  }

  /** For linear work that no budget cuts short. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The search was interrupted");
    }
  }
}
