package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.internal.SplitMix;
import java.util.concurrent.atomic.AtomicLong;

/** Gives each choice of a bot its own generator, so that threads can share the bot. */
final class RandomStreams {
  private final long seed;
  private final AtomicLong issued = new AtomicLong();

  RandomStreams(long seed) {
    this.seed = seed;
  }

  SplitMix next() {
    return SplitMix.stream(seed, issued.getAndIncrement());
  }
}
