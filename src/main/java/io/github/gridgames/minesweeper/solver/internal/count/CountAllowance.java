package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;

/** The memory and the time that one count may take. Not thread-safe. */
final class CountAllowance {
  /** Growing arrays and the backward pass can triple this, which still fits a 256 MB heap. */
  private static final long MAX_BYTES = 56L << 20;

  /** Filling this much takes about a microsecond. */
  private static final int BYTES_PER_STEP = 512;

  private final Meter meter;
  private long bytes;

  CountAllowance(Meter meter) {
    this.meter = meter;
  }

  Meter meter() {
    return meter;
  }

  /** To be called before the memory is taken. */
  void take(long moreBytes) {
    long stepsBefore = bytes / BYTES_PER_STEP;
    bytes += moreBytes;
    if (bytes > MAX_BYTES) {
      throw tooTangled();
    }
    if (bytes / BYTES_PER_STEP > stepsBefore) {
      meter.spend(bytes / BYTES_PER_STEP - stepsBefore);
    }
  }

  static BudgetExceeded tooTangled() {
    return new BudgetExceeded("The view is too tangled to count within the solver's memory limit");
  }
}
