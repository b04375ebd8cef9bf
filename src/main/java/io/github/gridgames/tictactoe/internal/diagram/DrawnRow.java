package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Text;
import java.util.Arrays;

/**
 * A line that holds cells.
 *
 * @param line the line
 * @param cells for each cell, the offset of its symbol, or {@link #BLANK}
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record DrawnRow(DrawnLine line, int[] cells) {
  static final int BLANK = -1;

  /** The signs for an empty cell. */
  static final String EMPTY_SIGNS = "._-\u00B7";

  /** A row in which spaces only part the cells. */
  static DrawnRow ofSymbols(DrawnLine line) {
    return new DrawnRow(line, line.symbols());
  }

  /** A row in which a space is an empty cell. */
  static DrawnRow ofCharacters(DrawnLine line) {
    int[] cells = new int[line.chars().length()];
    Arrays.setAll(cells, i -> line.chars().charAt(i) == ' ' ? BLANK : line.start() + i);
    return new DrawnRow(line, cells);
  }

  /** Refuses the first character of the line that is no cell, space or bar. */
  static void checkSymbols(Text text, DrawnLine line) {
    for (int offset = line.start(); offset < line.end(); offset++) {
      if (line.charAt(offset) != ' ' && line.charAt(offset) != '|') {
        codeAt(text, offset);
      }
    }
  }

  /** The place of a cell's symbol in {@link BoardDiagram#SYMBOLS}. */
  static byte codeAt(Text text, int offset) {
    char c = offset == BLANK ? '.' : Text.lower(text.charAt(offset));
    if (c == 'x' || c == 'o') {
      return (byte) (c == 'x' ? 1 : 2);
    }
    if (c == '.' || EMPTY_SIGNS.indexOf(c) >= 0) {
      return 0;
    }
    if (c == '0') {
      throw text.error(offset, "'0' is the digit zero; did you mean the letter O?");
    }
    String labels =
        Text.isDigit(c) ? "; labels must count in order, along the top and the side" : "";
    throw text.error(offset, text.quote(offset) + " is not X, O, or '.' for empty" + labels);
  }
}
