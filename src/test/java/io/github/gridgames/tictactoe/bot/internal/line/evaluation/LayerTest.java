package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.support.Seeded;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 100)
class LayerTest {
  private static final int INPUTS = 32;
  private static final int UNITS = 16;
  private static final int MOST_WEIGHT = 4 << Head.SCALE_BITS;

  @Seeded
  void pairedProductsAgreeWithPlainArithmetic(@ForAll long seed) {
    Random random = new Random(seed);
    short[] weights = new short[(INPUTS + Head.FLAGS) * UNITS];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) random.nextInt(-MOST_WEIGHT, MOST_WEIGHT + 1);
    }
    int[] inputs = random.ints(INPUTS, 0, 15_000).toArray();
    int flags = random.nextInt(1 << Head.FLAGS);
    int[] values = Arrays.copyOf(inputs, INPUTS + UNITS);

    new Layer(weights, 0, INPUTS, UNITS).fill(values, 0, flags);

    for (int unit = 0; unit < UNITS; unit++) {
      long sum = 0;
      for (int i = 0; i < INPUTS + Head.FLAGS; i++) {
        long input = i < INPUTS ? inputs[i] : ((flags >> (i - INPUTS)) & 1) << Layer.UNIT_BITS;
        sum += input * weights[i * UNITS + unit];
      }
      assertThat(values[INPUTS + unit]).isEqualTo(Math.max(0, sum) >> Head.SCALE_BITS);
    }
  }
}
