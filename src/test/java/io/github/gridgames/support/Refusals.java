package io.github.gridgames.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gridgames.UnreadableText;
import java.util.concurrent.CancellationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions on the ways in which the library says no. */
public final class Refusals {
  private Refusals() {}

  public static void assertUnreadable(ThrowingCallable read, int line, int column, String cause) {
    assertThatExceptionOfType(UnreadableText.class)
        .isThrownBy(read)
        .withMessageStartingWith("Line " + line + ", column " + column + ": ")
        .satisfies(
            refusal -> {
              assertThat(refusal.reason()).contains(cause);
              assertThat(refusal.line()).isEqualTo(line);
              assertThat(refusal.column()).isEqualTo(column);
            });
  }

  public static void assertCancelledByInterrupt(ThrowingCallable search) {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(search).isInstanceOf(CancellationException.class);
      assertThat(Thread.currentThread().isInterrupted()).as("the flag is kept").isTrue();
    } finally {
      Thread.interrupted();
    }
  }
}
