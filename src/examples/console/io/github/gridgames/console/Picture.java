package io.github.gridgames.console;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.DEFAULT;

import io.github.gridgames.Cell;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws a board with its labels, within a width if it can. */
record Picture(int rows, int cols, Coordinates coordinates, int width) {
  static AttributedStyle highlight(int color) {
    return DEFAULT.foreground(BLACK).background(color);
  }

  boolean fits(int cellWidth) {
    return margin() + cols * (1 + cellWidth) <= width;
  }

  /** A line break sets it off. Where column labels do not fit side by side, they run downward. */
  AttributedString draw(int symbolWidth, Function<Cell, AttributedString> symbols) {
    int labelWidth = coordinates.columnLabel(cols - 1).length();
    int cellWidth = fits(labelWidth) ? Math.max(symbolWidth, labelWidth) : symbolWidth;
    int labelLines = (labelWidth + cellWidth - 1) / cellWidth;
    AttributedStringBuilder picture = new AttributedStringBuilder();
    for (int line = 0; line < labelLines; line++) {
      picture.append('\n').append(" ".repeat(margin()));
      for (int col = 0; col < cols; col++) {
        String label = padded(coordinates.columnLabel(col), labelLines * cellWidth);
        picture.append(' ').append(label, line * cellWidth, (line + 1) * cellWidth);
      }
    }
    for (int row = 0; row < rows; row++) {
      picture.append('\n').append(padded(coordinates.rowLabel(row, rows) + " ", margin()));
      for (int col = 0; col < cols; col++) {
        AttributedString symbol = symbols.apply(new Cell(row, col));
        picture.append(" ".repeat(1 + cellWidth - symbol.length())).append(symbol);
      }
    }
    return picture.toAttributedString();
  }

  private int margin() {
    int top = coordinates.rowLabel(0, rows).length();
    return 1 + Math.max(top, coordinates.rowLabel(rows - 1, rows).length());
  }

  private static String padded(String text, int length) {
    return " ".repeat(length - text.length()) + text;
  }
}
