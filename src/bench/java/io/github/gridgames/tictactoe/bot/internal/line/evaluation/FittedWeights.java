package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.Arrays;
import java.util.List;

/** The tuner's result, as tables to play with and as the source of {@link TunedWeights}. */
record FittedWeights(int[] value, int[] order) {
  private static final List<String> SHAPES =
      List.of(
          "dead",
          "one",
          "open one",
          "two",
          "open two",
          "broad two",
          "wide two",
          "three",
          "open three",
          "wide three",
          "four",
          "open four",
          "five");

  private static final String TEMPLATE =
      """
      package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

      import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
      import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

      /**
       * Written by the tuner under src/bench, from self-play at five in a row. Each triangle has a weight
       * for every pair of {@link Shapes} that meet in a cell; its columns are in the order of its rows.
       */
      final class TunedWeights {
        /** What a cell's shapes are worth to the side to move, in sixteenths of a point. */
        static final int[] FOR_MOVER = {
      %s  };

        /** What they are worth to the side that waits. */
        static final int[] FOR_WAITER = {
      %s  };

        /** How much a side's own shapes in a cell urge it to play there. */
        static final int[] TO_TAKE = {
      %s  };

        /** How much the other side's shapes do. */
        static final int[] TO_DENY = {
      %s  };

        /** The worth of having any cell with each of the {@link Threats}; the first is the turn's. */
        static final int[] HAVING_THREAT = {
      %s%s  };

        private TunedWeights() {}
      }
      """;

  Weights weights() {
    return new Weights(
        triangle(value, 0),
        triangle(value, 1),
        triangle(order, 0),
        triangle(order, 1),
        Arrays.copyOfRange(value, 2 * Sample.PAIRS, value.length));
  }

  String source() {
    int having = 2 * Sample.PAIRS;
    return TEMPLATE.formatted(
        rows(triangle(value, 0)),
        rows(triangle(value, 1)),
        rows(triangle(order, 0)),
        rows(triangle(order, 1)),
        row(value, having, Threats.COUNT, "to move"),
        row(value, having + Threats.COUNT, Threats.COUNT, "waiting"));
  }

  private static int[] triangle(int[] weights, int number) {
    return Arrays.copyOfRange(weights, number * Sample.PAIRS, (number + 1) * Sample.PAIRS);
  }

  private static String rows(int[] triangle) {
    StringBuilder rows = new StringBuilder();
    for (int shape = 0; shape < Shapes.FOUL; shape++) {
      rows.append(row(triangle, shape * (shape + 1) / 2, shape + 1, SHAPES.get(shape)));
    }
    return rows.toString();
  }

  private static String row(int[] weights, int from, int count, String label) {
    return Arrays.stream(weights, from, from + count)
        .mapToObj(Integer::toString)
        .collect(joining(", ", "    ", ", // " + label + "\n"));
  }
}
