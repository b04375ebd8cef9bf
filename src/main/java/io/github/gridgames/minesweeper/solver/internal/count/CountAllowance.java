package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;

/** The memory and the time that one count may take. Not thread-safe. */
final class CountAllowance {
  /** Growing arrays and the backward pass can triple what is counted here. */
  private static final int PEAK_FACTOR = 3;

  /** Keeps every array's length within an int. */
  private static final long MAX_BYTES = 1L << 30;

  /** Filling this much takes about a microsecond. */
  private static final int BYTES_PER_STEP = 512;

  private final Meter meter;
  private long bytes;
  private long bytesLeft;

  CountAllowance(Meter meter) {
    this.meter = meter;
    bytesLeft = Math.min(MAX_BYTES, meter.memoryLeft() / PEAK_FACTOR);
  }

  Meter meter() {
    return meter;
  }

  /** To be called before the memory is taken. */
  void take(long moreBytes) {
    hold(moreBytes);
    long stepsBefore = bytes / BYTES_PER_STEP;
    bytes += moreBytes;
    if (bytes / BYTES_PER_STEP > stepsBefore) {
      meter.spend(bytes / BYTES_PER_STEP - stepsBefore);
    }
  }

  /** As {@link #take}, but spends no steps, as the caller has. */
  void hold(long moreBytes) {
    bytesLeft -= moreBytes;
    if (bytesLeft < 0) {
      throw tooTangled();
    }
  }

  static BudgetExceeded tooTangled() {
    return new BudgetExceeded("The view is too tangled to count within the budget's memory limit");
  }
}
