package io.github.gridgames.tictactoe.internal.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Labels count in letters, or from 0 or 1; those of the rows may count up or down. */
final class Labels {
  private static final List<IntFunction<String>> COUNTS =
      List.of(
          BoardDiagram::columnName,
          place -> BoardDiagram.columnName(place < 'i' - 'a' ? place : place + 1), // As in Go.
          String::valueOf,
          place -> String.valueOf(place + 1));

  private Labels() {}

  /** Takes the labels off the lines, and returns how many columns they name, or 0. */
  static int strip(List<DrawnLine> lines) {
    List<DrawnLine> rows = new ArrayList<>(lines);
    rows.removeIf(line -> line.hasOnly(Drawing.STROKES));
    if (rows.stream().noneMatch(row -> row.has("a01"))) {
      return 0; // Every count begins with one of these.
    }
    List<DrawnLine> edges = new ArrayList<>(List.of(rows.get(0), rows.get(rows.size() - 1)));
    int cols = Math.max(columnsNamedBy(edges.get(0)), columnsNamedBy(edges.get(1)));
    edges.removeIf(edge -> cols == 0 || columnsNamedBy(edge) != cols);
    rows.removeAll(edges);
    // A lone label is more likely a 0 that was typed for an O.
    boolean sides = rows.size() > (cols == 0 ? 1 : 0) && stripSides(lines, rows);
    return (sides || cols > 1) && lines.removeAll(edges) ? cols : 0;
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

  /** Every row must have its label on both sides, on the left, or on the right. */
  private static boolean stripSides(List<DrawnLine> lines, List<DrawnLine> rows) {
    for (String form : List.of(" *+# ?(.*?) ?# *+", " *+# ?(.*)", "(.*?) ?# *+")) {
      for (IntFunction<String> count : COUNTS) {
        IntFunction<String> up = row -> form.replace("#", count.apply(row));
        if (strip(lines, rows, up) || strip(lines, rows, row -> up.apply(rows.size() - 1 - row))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean strip(
      List<DrawnLine> lines, List<DrawnLine> rows, IntFunction<String> form) {
    List<DrawnLine> stripped = new ArrayList<>();
    for (DrawnLine row : rows) {
      Matcher cells = Pattern.compile(form.apply(stripped.size())).matcher(row.chars());
      if (!cells.matches()) {
        return false;
      }
      char ending = cells.group(1).trim().isEmpty() ? '/' : row.ending();
      stripped.add(new DrawnLine(row.start() + cells.start(1), cells.group(1), ending));
    }
    lines.replaceAll(line -> rows.contains(line) ? stripped.get(rows.indexOf(line)) : line);
    return true;
  }
}
