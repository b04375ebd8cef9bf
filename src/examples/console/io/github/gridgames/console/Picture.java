package io.github.gridgames.console;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.DEFAULT;

import io.github.gridgames.Cell;
import java.util.Collections;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws a board with its labels, within a width if it can. Lines part it into square blocks. */
record Picture(int rows, int cols, int block, Coordinates coordinates, int width) {
  static final int UNDIVIDED = Integer.MAX_VALUE;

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
        picture
            .append(beginsABlock(col) ? "   " : " ")
            .append(label, line * cellWidth, (line + 1) * cellWidth);
      }
    }
    for (int row = 0; row < rows; row++) {
      if (beginsABlock(row)) {
        String dashes = "-".repeat(block * (1 + cellWidth) + 1);
        picture.append('\n').append(" ".repeat(margin()));
        picture.append(String.join("+", Collections.nCopies(cols / block, dashes)));
      }
      picture.append('\n').append(padded(coordinates.rowLabel(row, rows) + " ", margin()));
      for (int col = 0; col < cols; col++) {
        AttributedString symbol = symbols.apply(new Cell(row, col));
        picture.append(beginsABlock(col) ? " |" : "");
        picture.append(" ".repeat(1 + cellWidth - symbol.length())).append(symbol);
      }
    }
    return picture.toAttributedString();
  }

  private boolean beginsABlock(int index) {
    return index > 0 && index % block == 0;
  }

  private int margin() {
    int top = coordinates.rowLabel(0, rows).length();
    return 1 + Math.max(top, coordinates.rowLabel(rows - 1, rows).length());
  }

  private static String padded(String text, int length) {
    return " ".repeat(length - text.length()) + text;
  }
}
