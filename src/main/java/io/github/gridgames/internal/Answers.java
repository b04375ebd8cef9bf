package io.github.gridgames.internal;

import io.github.gridgames.IllegalMove;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks what a user's strategy returns, which no compiler of ours has seen. */
public final class Answers {
  private Answers() {}

  /** Each move calls this three times, and the JIT would not inline a call of {@link #from}. */
  public static <T> T fromRules(@Nullable T answer) {
    return answer != null ? answer : from("The win strategy", null);
  }

  /** Asks a rule, where speed does not matter. */
  public static <T> T ask(Supplier<T> question) {
    try {
      return fromRules(question.get());
    } catch (IllegalMove refusal) {
      throw brokenRule(refusal);
    }
  }

  /** For a refusal that a rule's own code ran into, which must not pass for the player's. */
  public static IllegalStateException brokenRule(IllegalMove refusal) {
    return new IllegalStateException("The win strategy failed: " + refusal.getMessage(), refusal);
  }

  public static <T> T from(String strategy, @Nullable T answer) {
    if (answer == null) {
      throw new IllegalStateException(strategy + " returned null");
    }
    return answer;
  }
}
