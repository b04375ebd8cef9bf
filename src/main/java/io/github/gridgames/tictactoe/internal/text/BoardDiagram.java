package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Draws a board with one character a cell, and reads the drawings that people make of one. */
public final class BoardDiagram {
  public static final int MAX_LENGTH = 1 << 20;

  private static final String GIVE_THE_SIZE =
      "end each row with '/', or call Board.parse(cells, rows, cols)";

  /** How the cells are told apart, and what to say of a row that has too few. */
  private enum Style {
    PLAIN("a space is not a cell"),
    BARRED("is a '|' missing?"),
    QUOTED("write '.' for empty");

    private final String advice;

    Style(String advice) {
      this.advice = advice;
    }
  }

  private final Text text;
  private final Style style;
  private final List<DrawnRow> drawnRows;
  private final int labelledCols;

  /** Finds the rows, given the board's width or 0. */
  private BoardDiagram(Text text, int knownCols) {
    this.text = text;
    String plain = DrawnLine.plain(text);
    Optional<List<DrawnRow>> quoted = QuotedRows.rows(text, plain);
    Labels labels =
        Labels.strip(
            quoted.isPresent() ? List.of() : DrawnLine.split(text, plain, /* trim= */ true));
    labelledCols = labels.cols();
    if (quoted.isPresent()) {
      style = Style.QUOTED;
      drawnRows = quoted.get();
    } else if (labels.lines().stream().anyMatch(line -> line.has('|'))) {
      style = Style.BARRED;
      drawnRows =
          new BarredGrid(text, labels.lines()).rows(labelledCols > 0 ? labelledCols : knownCols);
    } else {
      style = Style.PLAIN;
      drawnRows = PlainGrid.rows(text, labels.lines());
    }
    if (drawnRows.isEmpty()) {
      throw RowCounter.noCells(text, 0);
    }
  }

  public static String draw(PackedMarks board) {
    StringBuilder drawn = new StringBuilder(board.rows() * (board.cols() + 1));
    for (int row = 0; row < board.rows(); row++) {
      drawn.append(row == 0 ? "" : "\n");
      for (int col = 0; col < board.cols(); col++) {
        drawn.append(".XO".charAt(board.codeAt(row, col)));
      }
    }
    return drawn.toString();
  }

  public static PackedMarks parse(CharSequence source) {
    Text text = new Text(source, MAX_LENGTH);
    BoardDiagram diagram = new BoardDiagram(text, 0);
    diagram.refuseRowsThatRunOn();
    PackedMarks board = diagram.rectangle();
    if (diagram.style == Style.PLAIN && diagram.labelledCols == 0) {
      PlainGrid.refuseRuledSquare(text, diagram.drawnRows);
      if (board.isFull()) {
        PlainGrid.refuseSpacesAsCells(text, diagram.drawnRows);
      }
    }
    return board;
  }

  public static PackedMarks parse(CharSequence source, int rows, int cols) {
    PackedMarks.checkSize(rows, cols);
    Text text = new Text(source, MAX_LENGTH);
    Optional<List<DrawnRow>> exact = oneCharacterACell(text, rows, cols);
    if (exact.isPresent()) {
      return pack(text, exact.get(), cols);
    }
    BoardDiagram diagram = new BoardDiagram(text, cols);
    String found;
    if (diagram.mayRunOn()) {
      if (cellCount(diagram.drawnRows) == rows * cols) {
        return pack(text, diagram.drawnRows, cols);
      }
      found = "the text has " + Plural.count(cellCount(diagram.drawnRows), "cell");
    } else {
      PackedMarks board = diagram.rectangle();
      if (board.rows() == rows && board.cols() == cols) {
        return board;
      }
      found = "the diagram is " + board.rows() + "x" + board.cols();
    }
    throw text.error(diagram.firstLine().start(), found + ", but the size is " + rows + "x" + cols);
  }

  /** The rows of a text of marks and spaces alone, if its length leaves no doubt about them. */
  private static Optional<List<DrawnRow>> oneCharacterACell(Text text, int rows, int cols) {
    String plain = DrawnLine.plain(text);
    if (!plain.chars().allMatch(c -> "xo /\n".indexOf(c) >= 0)) {
      return Optional.empty();
    }
    List<DrawnLine> lines = DrawnLine.split(text, plain, /* trim= */ false);
    int length = lines.size() == 1 ? rows * cols : cols;
    boolean fits =
        lines.size() * length == rows * cols
            && lines.stream().allMatch(line -> line.chars().length() == length);
    return fits
        ? Optional.of(lines.stream().map(DrawnRow::ofCharacters).collect(Collectors.toList()))
        : Optional.empty();
  }

  /** Whether nothing shows where a row ends: there is one line, or a list of single cells. */
  private boolean mayRunOn() {
    boolean singles =
        style == Style.QUOTED && drawnRows.stream().allMatch(row -> row.cells().length == 1);
    return labelledCols == 0 && (drawnRows.size() == 1 || singles);
  }

  /** Cells that would fill a square board are one row only as {@link #draw} writes it. */
  private void refuseRowsThatRunOn() {
    DrawnLine line = firstLine();
    if (!mayRunOn() || text.substring(line.end(), text.length()).contains("/")) {
      return;
    }
    int cells = cellCount(drawnRows);
    int side = (int) Math.sqrt(cells);
    boolean asDrawn =
        cells <= PackedMarks.MAX_SIDE
            && drawnRows.size() == 1
            && text.substring(line.start(), line.end()).matches("[XO.]*");
    if (side >= 3 && side * side == cells && !asDrawn) {
      String square = side + "x" + side;
      throw text.error(
          line.start(),
          cells + " cells are either one line or a " + square + " board; " + GIVE_THE_SIZE);
    }
    if (style == Style.PLAIN) {
      Diagram.requireEvenSpacing(text, line.start(), line.end(), GIVE_THE_SIZE);
    }
  }

  private PackedMarks rectangle() {
    RowCounter size =
        new RowCounter(text, PackedMarks.MAX_SIDE, PackedMarks.MAX_SIDE * PackedMarks.MAX_SIDE);
    for (DrawnRow row : drawnRows) {
      for (int offset : row.cells()) {
        size.addCell(offset == DrawnRow.BLANK ? row.line().end() : offset);
      }
      size.endRow(row.line().start(), row.line().end(), style.advice);
    }
    if (labelledCols > 0 && size.cols() != labelledCols) {
      String found = "the rows have " + Plural.count(size.cols(), "cell");
      throw text.error(firstLine().start(), found + ", but the labels name " + labelledCols);
    }
    return pack(text, drawnRows, size.cols());
  }

  private static PackedMarks pack(Text text, List<DrawnRow> rows, int cols) {
    byte[] codes = new byte[cellCount(rows)];
    int index = 0;
    for (DrawnRow row : rows) {
      for (int offset : row.cells()) {
        codes[index++] = DrawnRow.codeAt(text, offset);
      }
    }
    return PackedMarks.of(codes, cols);
  }

  private static int cellCount(List<DrawnRow> rows) {
    return rows.stream().mapToInt(row -> row.cells().length).sum();
  }

  private DrawnLine firstLine() {
    return drawnRows.get(0).line();
  }
}
