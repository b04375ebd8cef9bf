package io.github.gridgames.tictactoe.internal.diagram;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the cells of a board that has bars around its rows and none between its cells. */
final class FramedGrid {
  private FramedGrid() {}

  /** The rows, given the width that labels or the caller name, or 0. None for any other drawing. */
  static List<DrawnRow> rows(Text text, List<DrawnLine> lines, int knownCols) {
    List<DrawnLine> barred = lines.stream().filter(line -> !isRule(line)).collect(toList());
    boolean left = barred.stream().allMatch(line -> line.chars().startsWith("|"));
    boolean right = barred.stream().allMatch(line -> line.chars().endsWith("|"));
    int bars = (left ? 1 : 0) + (right ? 1 : 0);
    if (barred.isEmpty() || barred.stream().anyMatch(line -> line.count('|') != bars)) {
      return List.of();
    }
    List<DrawnLine> inside =
        barred.stream().map(line -> inside(line, left, right)).collect(toList());
    int width = inside.get(0).chars().length();
    boolean severalCells = inside.stream().anyMatch(line -> line.symbols().length > 1);
    if (bars == 1
        || inside.stream()
            .anyMatch(line -> line.hasSignForEmpty() || line.chars().length() != width)) {
      return severalCells ? withoutSpaces(text, inside) : List.of();
    }
    // Single marks with rule lines between them, or with no room beside them, are a barred grid's.
    int span = lines.indexOf(barred.get(barred.size() - 1)) - lines.indexOf(barred.get(0)) + 1;
    boolean barredGrid = !severalCells && (span > barred.size() || width <= 1);
    return barredGrid ? List.of() : withSpacesAsCells(text, inside, knownCols);
  }

  private static List<DrawnRow> withoutSpaces(Text text, List<DrawnLine> lines) {
    List<DrawnRow> rows =
        PlainGrid.rows(
            text,
            lines.stream().map(line -> line.part(0, line.chars().length())).collect(toList()));
    if (lines.stream().noneMatch(DrawnLine::hasSignForEmpty)) {
      PlainGrid.refuseSpacesAsCells(text, rows);
    }
    return rows;
  }

  /** Each character is a cell, or every second one. The size tells which, or else a square does. */
  private static List<DrawnRow> withSpacesAsCells(Text text, List<DrawnLine> lines, int knownCols) {
    lines.forEach(line -> DrawnRow.checkSymbols(text, line));
    List<DrawnRow> packed = lines.stream().map(DrawnRow::ofCharacters).collect(toList());
    List<List<DrawnRow>> readings = new ArrayList<>(List.of(packed));
    if (cols(packed) % 2 == 1) {
      readings.add(everySecondCell(packed, 1));
      readings.add(everySecondCell(packed, 0));
      readings.removeIf(rows -> marksIn(rows) < marksIn(packed));
    }
    for (List<DrawnRow> rows : readings) {
      if (cols(rows) == (knownCols > 0 ? knownCols : rows.size())) {
        return rows;
      }
    }
    for (List<DrawnRow> rows : readings) {
      if (cols(rows) == 1) {
        return List.of();
      }
      if (readings.size() == 1 || marksIn(rows) == (long) rows.size() * cols(rows)) {
        return rows;
      }
    }
    throw text.error(
        lines.get(0).start(),
        "the spaces either part the cells or are empty ones; write '.' for empty");
  }

  private static List<DrawnRow> everySecondCell(List<DrawnRow> rows, int first) {
    List<DrawnRow> thinned = new ArrayList<>();
    for (DrawnRow row : rows) {
      IntStream places = IntStream.range(0, row.cells().length).filter(i -> i % 2 == first);
      thinned.add(new DrawnRow(row.line(), places.map(i -> row.cells()[i]).toArray()));
    }
    return thinned;
  }

  private static int cols(List<DrawnRow> rows) {
    return rows.get(0).cells().length;
  }

  private static long marksIn(List<DrawnRow> rows) {
    return rows.stream()
        .flatMapToInt(row -> IntStream.of(row.cells()))
        .filter(offset -> offset != DrawnRow.BLANK)
        .count();
  }

  private static boolean isRule(DrawnLine line) {
    return line.isStrokes() && (line.has('=') || !line.has('|'));
  }

  private static DrawnLine inside(DrawnLine line, boolean left, boolean right) {
    int from = left ? 1 : 0;
    String chars = line.chars().substring(from, line.chars().length() - (right ? 1 : 0));
    return new DrawnLine(line.start() + from, line.indent() + from, chars);
  }
}
