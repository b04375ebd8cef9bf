package io.github.gridgames.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A few seconds of blind fuzzing in every build; the profile {@code fuzz} does it in earnest. */
class MutatedInputTest {
  @ParameterizedTest
  @EnumSource(Reader.class)
  void damagedInputIsRefusedAsDocumentedOrRoundTrips(Reader reader) {
    Random random = new Random(reader.ordinal());
    for (byte[] seed : reader.seeds()) {
      for (int i = 0; i < 500; i++) {
        byte[] input =
            Arrays.copyOf(
                seed, random.nextInt(8) == 0 ? random.nextInt(seed.length + 2) : seed.length);
        for (int edits = random.nextInt(3); edits > 0 && input.length > 0; edits--) {
          input[random.nextInt(input.length)] =
              random.nextBoolean() ? (byte) random.nextInt() : seed[random.nextInt(seed.length)];
        }
        assertThat(catchThrowable(() -> reader.read(input)))
            .as("%s", HexFormat.of().formatHex(input))
            .isNull();
      }
    }
  }

  /** Weights fill most of an evaluator, so edits at random seldom reach what comes before them. */
  @Test
  void anEvaluatorWithADamagedLayoutIsRefusedOrPlays() {
    Random random = new Random(1);
    byte[] seed = Reader.EVALUATOR.seeds().get(0);
    for (int at = 0; at < 600; at++) {
      byte[] input = seed.clone();
      input[at] = (byte) (random.nextBoolean() ? seed[at] ^ 1 : random.nextInt());
      assertThat(catchThrowable(() -> Reader.EVALUATOR.read(input)))
          .as("byte %d set to %d", at, input[at])
          .isNull();
    }
  }
}
