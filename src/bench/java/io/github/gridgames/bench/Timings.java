package io.github.gridgames.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The times of many calls. */
final class Timings {
  private final List<Long> nanos = new ArrayList<>();

  <T> T time(Supplier<T> call) {
    long start = System.nanoTime();
    try {
      return call.get();
    } finally {
      add(System.nanoTime() - start);
    }
  }

  void add(long callNanos) {
    nanos.add(callNanos);
  }

  @Override
  public String toString() {
    long[] sorted = nanos.stream().mapToLong(Long::longValue).sorted().toArray();
    if (sorted.length == 0) {
      return "no calls";
    }
    return String.format(
        Locale.ROOT,
        "%d calls: median %.3f ms, mean %.3f ms, worst %.3f ms",
        sorted.length,
        sorted[sorted.length / 2] / 1e6,
        nanos.stream().mapToLong(Long::longValue).average().orElseThrow() / 1e6,
        sorted[sorted.length - 1] / 1e6);
  }
}
