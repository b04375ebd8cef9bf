package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;

/** The memory and the time that one count may take. Not thread-safe. */
final class CountAllowance {
  /** Keeps every array's length within an int. */
  private static final long MAX_BYTES = 1L << 30;

  /** A step is about a microsecond: so many products of {@link WideFloat}, or words filled. */
  private static final int WORK_PER_STEP = 128;

  private final Meter meter;
  private long bytesLeft;
  private long workOwed;

  CountAllowance(Meter meter) {
    this.meter = meter;
    bytesLeft = Math.min(MAX_BYTES, meter.memoryLeft());
  }

  Meter meter() {
    return meter;
  }

  /** To be called before the memory is taken. */
  void take(long bytes) {
    checkRoomFor(bytes);
    bytesLeft -= bytes;
    work(bytes / Long.BYTES);
  }

  /** For memory that is given back soon. */
  void checkRoomFor(long bytes) {
    if (bytes > bytesLeft) {
      throw tooTangled();
    }
  }

  void work(long products) {
    workOwed += products;
    if (workOwed >= WORK_PER_STEP) {
      meter.spend(workOwed / WORK_PER_STEP);
      workOwed %= WORK_PER_STEP;
    }
  }

  static BudgetExceeded tooTangled() {
    return new BudgetExceeded("The view is too tangled to count within the budget's memory limit");
  }
}
