package io.github.gridgames.bench;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Prints a line every few seconds while a long run goes on. */
public final class Progress {
  private static final long INTERVAL = TimeUnit.SECONDS.toNanos(10);

  private final String label;
  private final int total;
  private long lastPrinted = System.nanoTime();
  private int done;

  public Progress(String label, int total) {
    this.label = label;
    this.total = total;
  }

  public void advance(Supplier<String> soFar) {
    done++;
    if (System.nanoTime() - lastPrinted > INTERVAL) {
      lastPrinted = System.nanoTime();
      System.out.printf("  %s %d/%d: %s%n", label, done, total, soFar.get());
    }
  }
}
