package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Positions;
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
      assertThat(weights.worth(code(own) | code(other) << Short.SIZE, Position.X))
          .isEqualTo(sum(mover, own) - sum(waiter, other));
    }
    Board board = Gomoku.board("h8 g8 i9 a15 h10 o1 j8 g9");
    Position position =
        Positions.workspace(Gomoku.RULES, board).setUp(board, Mark.O, Positions.ample());
    for (int cell : position.listNearPlay(new IntList()).toArray()) {
      assertThat(weights.urgency(position, cell))
          .isEqualTo(
              sum(take, shapes(position, cell, Position.O))
                  + sum(deny, shapes(position, cell, Position.X)));
    }
  }

  private static int[] shapes(Position position, int cell, int side) {
    return IntStream.range(0, Position.DIRECTIONS)
        .map(line -> position.shape(cell, side, line))
        .toArray();
  }

  private static int code(int[] shapes) {
    return IntStream.of(shapes).reduce(0, (bits, shape) -> bits << Shapes.BITS | shape);
  }

  private int[] anyWeights() {
    return random.ints(Shapes.FOUL * (Shapes.FOUL + 1) / 2, -1000, 1000).toArray();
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
