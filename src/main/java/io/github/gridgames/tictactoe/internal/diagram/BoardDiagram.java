package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Draws a board with one character a cell, and reads the drawings that people make of one. */
public final class BoardDiagram {
  public static final int MAX_SIDE = 256;

  /** What is drawn for the codes 0, 1 and 2. */
  static final String SYMBOLS = ".XO";

  private static final int MAX_LENGTH = 1 << 20;
  private static final int LETTERS = 26;

  private static final String GIVE_THE_SIZE =
      "end each row with '/', or call Board.parse(cells, rows, cols)";

  /**
   * What a diagram shows.
   *
   * @param codes in row-major order: 0 for empty, 1 for X and 2 for O
   * @param cols the width
   */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared.
  public record Cells(byte[] codes, int cols) {
    int rows() {
      return codes.length / cols;
    }
  }

  /** How the cells are told apart, and what to say of a row that has too few. */
  private enum Style {
    PLAIN("a space is not a cell"),
    BARRED("is a '|' missing?"),
    QUOTED("write '.' for empty"),
    CHARACTERS("write '.' for empty");

    private final String advice;

    Style(String advice) {
      this.advice = advice;
    }
  }

  private final Text text;
  private final Style style;
  private final List<DrawnRow> drawnRows;
  private final int labelledCols;

  private BoardDiagram(Text text, Style style, List<DrawnRow> drawnRows, int labelledCols) {
    this.text = text;
    this.style = style;
    this.drawnRows = drawnRows;
    this.labelledCols = labelledCols;
    if (drawnRows.isEmpty()) {
      throw RowCounter.noCells(text, 0);
    }
  }

  /** Finds the rows, given the board's width or 0. */
  private static BoardDiagram of(Text text, String plain, int knownCols) {
    Optional<List<DrawnRow>> quoted = QuotedRows.rows(text, plain);
    if (quoted.isPresent()) {
      return new BoardDiagram(text, Style.QUOTED, quoted.get(), 0);
    }
    Labels labels = Labels.strip(DrawnLine.split(text, plain));
    List<DrawnLine> lines = labels.lines();
    if (lines.stream().noneMatch(line -> line.has('|'))) {
      return new BoardDiagram(text, Style.PLAIN, PlainGrid.rows(text, lines), labels.cols());
    }
    int cols = labels.cols() > 0 ? labels.cols() : knownCols;
    List<DrawnRow> framed = FramedGrid.rows(text, lines, cols);
    return framed.isEmpty()
        ? new BoardDiagram(
            text, Style.BARRED, new BarredGrid(text, lines).rows(cols), labels.cols())
        : new BoardDiagram(text, Style.CHARACTERS, framed, labels.cols());
  }

  /** Draws the board whose cells have these codes, by their row-major index. */
  public static String draw(int rows, int cols, IntUnaryOperator codes) {
    StringBuilder drawn = new StringBuilder(rows * (cols + 1));
    for (int row = 0; row < rows; row++) {
      drawn.append(row == 0 ? "" : "\n");
      for (int col = 0; col < cols; col++) {
        drawn.append(SYMBOLS.charAt(codes.applyAsInt(row * cols + col)));
      }
    }
    return drawn.toString();
  }

  /** The letters of a column, from 0: a to z, then aa, ab and so on. */
  public static String columnName(int col) {
    String first = col < LETTERS ? "" : String.valueOf((char) ('a' + col / LETTERS - 1));
    return first + (char) ('a' + col % LETTERS);
  }

  /** Refuses the character at an offset unless it is a mark or a sign for empty. */
  public static void checkSymbol(Text text, int offset) {
    DrawnRow.codeAt(text, offset);
  }

  public static Cells parse(CharSequence source) {
    Text text = new Text(source, MAX_LENGTH);
    String plain = DrawnLine.plain(text);
    List<DrawnRow> characters = CharacterGrid.rows(text, plain);
    if (CharacterGrid.areSpacesCells(text, characters)) {
      return new BoardDiagram(text, Style.CHARACTERS, characters, 0).rectangle();
    }
    BoardDiagram diagram = of(text, plain, 0);
    diagram.refuseRowsThatRunOn();
    Cells board = diagram.rectangle();
    if (diagram.style == Style.PLAIN && diagram.labelledCols == 0) {
      PlainGrid.refuseRuledSquare(text, diagram.drawnRows);
      if (diagram.drawnRows.stream().noneMatch(row -> row.line().hasSignForEmpty())) {
        PlainGrid.refuseSpacesAsCells(text, diagram.drawnRows);
      }
    }
    return board;
  }

  /** Takes a size that a board can have. */
  public static Cells parse(CharSequence source, int rows, int cols) {
    Text text = new Text(source, MAX_LENGTH);
    String plain = DrawnLine.plain(text);
    List<DrawnRow> characters = CharacterGrid.rows(text, plain);
    if (cellCount(characters) == rows * cols
        && (characters.size() == 1 || characters.size() == rows)) {
      return pack(text, characters, cols);
    }
    BoardDiagram diagram = of(text, plain, cols);
    String found;
    if (diagram.mayRunOn()) {
      if (cellCount(diagram.drawnRows) == rows * cols) {
        return pack(text, diagram.drawnRows, cols);
      }
      found = "the text has " + Plural.count(cellCount(diagram.drawnRows), "cell");
    } else {
      Cells board = diagram.rectangle();
      if (board.rows() == rows && board.cols() == cols) {
        return board;
      }
      found = "the diagram is " + board.rows() + "x" + board.cols();
    }
    throw text.error(diagram.firstLine().start(), found + ", but the size is " + rows + "x" + cols);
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
        cells <= MAX_SIDE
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

  private Cells rectangle() {
    RowCounter size = new RowCounter(text, MAX_SIDE, MAX_SIDE * MAX_SIDE);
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

  private static Cells pack(Text text, List<DrawnRow> rows, int cols) {
    byte[] codes = new byte[cellCount(rows)];
    int index = 0;
    for (DrawnRow row : rows) {
      for (int offset : row.cells()) {
        codes[index++] = DrawnRow.codeAt(text, offset);
      }
    }
    return new Cells(codes, cols);
  }

  private static int cellCount(List<DrawnRow> rows) {
    return rows.stream().mapToInt(row -> row.cells().length).sum();
  }

  private DrawnLine firstLine() {
    return drawnRows.get(0).line();
  }
}
