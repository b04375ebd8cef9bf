package io.github.gridgames.console;

import io.github.gridgames.Cell;
import java.util.function.Function;

/** Draws a board with its row and column numbers, after a line break that sets it off. */
final class Picture {
  private Picture() {}

  static String of(int rows, int cols, int labelWidth, Function<Cell, String> labels) {
    String margin = "%" + digits(rows - 1) + "s ";
    String column = " %" + Math.max(labelWidth, digits(cols - 1)) + "s";
    StringBuilder picture = new StringBuilder("\n" + margin.formatted(""));
    for (int col = 0; col < cols; col++) {
      picture.append(column.formatted(col));
    }
    for (int row = 0; row < rows; row++) {
      picture.append('\n').append(margin.formatted(row));
      for (int col = 0; col < cols; col++) {
        picture.append(column.formatted(labels.apply(new Cell(row, col))));
      }
    }
    return picture.toString();
  }

  private static int digits(int number) {
    return Integer.toString(number).length();
  }
}
