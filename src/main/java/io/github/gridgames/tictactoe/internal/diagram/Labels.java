package io.github.gridgames.tictactoe.internal.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A drawing without the labels around it. Labels count in letters, or from 0 or 1; those of the
 * rows may count up or down. They never turn the board, which is read as it is drawn.
 *
 * @param lines what is left of the drawing
 * @param cols how many columns the labels name, or 0 if there are none
 */
record Labels(List<DrawnLine> lines, int cols) {
  private static final List<IntFunction<String>> COUNTS =
      List.of(
          BoardDiagram::columnName,
          // Go boards skip the letter i.
          place -> BoardDiagram.columnName(place < 'i' - 'a' ? place : place + 1),
          place -> String.valueOf(place),
          place -> String.valueOf(place + 1));

  static Labels strip(List<DrawnLine> drawing) {
    List<DrawnLine> lines = new ArrayList<>(drawing);
    int cols = 0;
    int[] written = written(lines);
    if (written.length > 0) {
      DrawnLine top = lines.get(written[0]);
      DrawnLine bottom = lines.get(written[written.length - 1]);
      cols = Math.max(columnsNamedBy(top), columnsNamedBy(bottom));
      for (DrawnLine edge : List.of(top, bottom)) {
        if (cols > 0 && columnsNamedBy(edge) == cols) {
          lines.remove(edge);
        }
      }
    }
    // A lone 0 with no row labels is more likely a mistyped O.
    boolean labelled = cols > 0 && (stripSides(lines) || cols > 1);
    return labelled ? new Labels(lines, cols) : new Labels(drawing, 0);
  }

  /** The places of the lines that hold more than strokes. */
  private static int[] written(List<DrawnLine> lines) {
    return IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isStrokes()).toArray();
  }

  private static int columnsNamedBy(DrawnLine line) {
    String names = line.chars().replace(" ", "").replace("|", "");
    for (IntFunction<String> count : COUNTS) {
      int cols = 0;
      int length = 0;
      while (cols < BoardDiagram.MAX_SIDE && names.startsWith(count.apply(cols), length)) {
        length += count.apply(cols++).length();
      }
      if (length == names.length()) {
        return cols;
      }
    }
    return 0;
  }

  private static boolean stripSides(List<DrawnLine> lines) {
    int[] rows = written(lines);
    for (IntFunction<String> count : COUNTS) {
      if (stripSides(lines, rows, count)
          || stripSides(lines, rows, row -> count.apply(rows.length - 1 - row))) {
        return rows.length > 0;
      }
    }
    return false;
  }

  /** Strips the label of each row from the left, the right or both, if every row has it there. */
  private static boolean stripSides(List<DrawnLine> lines, int[] rows, IntFunction<String> label) {
    boolean left = true;
    boolean right = true;
    for (int row = 0; row < rows.length; row++) {
      left &= lines.get(rows[row]).chars().startsWith(label.apply(row));
      right &= lines.get(rows[row]).chars().endsWith(label.apply(row));
    }
    for (int row = 0; row < rows.length && (left || right); row++) {
      DrawnLine line = lines.get(rows[row]);
      int width = label.apply(row).length();
      lines.set(
          rows[row], line.part(left ? width : 0, line.chars().length() - (right ? width : 0)));
    }
    return left || right;
  }
}
