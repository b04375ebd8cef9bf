package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.internal.SplitMix;
import java.util.concurrent.atomic.AtomicLong;

/** Gives each choice of a bot its own generator, so that threads can share the bot. */
final class Dice {
  private final long seed;
  private final AtomicLong throwCount = new AtomicLong();

  Dice(long seed) {
    this.seed = seed;
  }

  SplitMix next() {
    return SplitMix.stream(seed, throwCount.getAndIncrement());
  }
}
