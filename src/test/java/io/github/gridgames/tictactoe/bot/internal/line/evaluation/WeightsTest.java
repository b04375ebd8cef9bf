package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeightsTest {
  private final Random random = new Random(1);

  @Test
  void everyCodeIsWorthTheSumOfItsPairsOfLines() {
    int[] mover = anyWeights();
    int[] waiter = anyWeights();
    int[] take = anyWeights();
    int[] deny = anyWeights();
    Weights weights = new Weights(mover, waiter, take, deny, anyWeights());
    for (int trial = 0; trial < 500; trial++) {
      int[] own = random.ints(Position.DIRECTIONS, 0, Shapes.FOUL).toArray();
      int[] other = random.ints(Position.DIRECTIONS, 0, Shapes.FOUL).toArray();
      assertThat(weights.worth(code(own), code(other)))
          .isEqualTo(sum(mover, own) - sum(waiter, other));
      assertThat(weights.urgency(code(own), code(other)))
          .isEqualTo(sum(take, own) + sum(deny, other));
    }
  }

  private static int code(int[] shapes) {
    return IntStream.of(shapes).reduce(0, (bits, shape) -> bits << Shapes.BITS | shape);
  }

  private int[] anyWeights() {
    return random.ints(Weights.PAIRS, -1000, 1000).toArray();
  }

  /** The table is a triangle, read row by row. */
  private static int sum(int[] table, int[] shapes) {
    int sum = 0;
    for (int i = 0; i < shapes.length; i++) {
      for (int j = i + 1; j < shapes.length; j++) {
        int rowStart = IntStream.rangeClosed(0, Math.max(shapes[i], shapes[j])).sum();
        sum += table[rowStart + Math.min(shapes[i], shapes[j])];
      }
    }
    return sum;
  }
}
