package io.github.gridgames.internal;

import org.jspecify.annotations.Nullable;

/** Checks what a user's strategy returns, which no compiler of ours has seen. */
public final class Answers {
  private Answers() {}

  public static <T> T fromRules(@Nullable T answer) {
    return from("The win strategy", answer);
  }

  public static <T> T from(String strategy, @Nullable T answer) {
    if (answer == null) {
      throw new IllegalStateException(strategy + " returned null");
    }
    return answer;
  }
}
