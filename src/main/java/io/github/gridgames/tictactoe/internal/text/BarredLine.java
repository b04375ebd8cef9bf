package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.PackedMarks;

/** One line of a grid drawn with bars, without the spaces around it. */
final class BarredLine {
  /** What a line can be, judged alone. */
  enum Kind {
    CELLS,
    RULE,
    /** Single dashes between bars, as in {@code -|-|-}: empty cells, or a rule line. */
    DASHES
  }

  private final Text text;
  private final int indent;
  private final int start;
  private final int end;
  private final IntList bars = new IntList();

  /** The range must hold something other than spaces. */
  BarredLine(Text text, int from, int to) {
    this.text = text;
    start = text.skipBlanks(from);
    indent = text.column(from, start);
    int last = to;
    while (Text.isSpace(text.charAt(last - 1))) {
      last--;
    }
    end = last;
    for (int offset = start; offset < end; offset++) {
      if (isBar(text.charAt(offset))) {
        bars.add(offset);
      }
    }
  }

  static boolean isBar(char c) {
    return c == '|' || c == '\u2502' || c == '\u2503' || c == '\u2551';
  }

  private static boolean isStroke(char c) {
    boolean boxDrawing = c >= '\u2500' && c <= '\u257F' && !isBar(c);
    return "-_=+:\u2013\u2014".indexOf(c) >= 0 || boxDrawing;
  }

  Kind kind() {
    int dashes = 0;
    boolean drawsRule = bars.isEmpty();
    for (int offset = start; offset < end; offset++) {
      char c = text.charAt(offset);
      if (c == '-') {
        dashes++;
      } else if (isStroke(c)) {
        drawsRule |= c != '_';
      } else if (!isBar(c) && !Text.isSpace(c)) {
        return Kind.CELLS;
      }
    }
    int cells = cellCount(isBetweenBars());
    if (drawsRule || dashes > cells) {
      return Kind.RULE;
    }
    return dashes == cells ? Kind.DASHES : Kind.CELLS;
  }

  /** Whether it is all underscores between bars, as {@code ___|___}, two or more to a cell. */
  boolean isUnderline() {
    int underscores = 0;
    for (int offset = start; offset < end; offset++) {
      char c = text.charAt(offset);
      if (c != '_' && !isBar(c) && !Text.isSpace(c)) {
        return false;
      }
      underscores += c == '_' ? 1 : 0;
    }
    return !bars.isEmpty() && underscores >= 2 * cellCount(isBetweenBars());
  }

  boolean contains(char c) {
    for (int offset = start; offset < end; offset++) {
      if (text.charAt(offset) == c) {
        return true;
      }
    }
    return false;
  }

  /** Whether the line begins with one bar and ends with another. */
  boolean isBetweenBars() {
    return bars.size() >= 2 && bars.get(0) == start && bars.get(bars.size() - 1) == end - 1;
  }

  /** The characters between the first two bars. */
  int cellWidth() {
    return bars.get(1) - bars.get(0) - 1;
  }

  int cellCount(boolean framed) {
    return bars.size() + (framed ? -1 : 1);
  }

  /** The code in a column; a blank cell is empty. */
  byte code(int col, boolean framed) {
    int right = framed ? col + 1 : col;
    int from = right == 0 ? start : bars.get(right - 1) + 1;
    int to = right == bars.size() ? end : bars.get(right);
    int symbol = -1;
    for (int offset = from; offset < to; offset++) {
      // In "_X_|___" the underscores draw the line under the row.
      if (!Text.isSpace(text.charAt(offset)) && text.charAt(offset) != '_') {
        if (symbol >= 0) {
          throw text.error(offset, "two symbols in one cell; is a '|' missing?");
        }
        symbol = offset;
      }
    }
    return symbol < 0 ? PackedMarks.EMPTY : BoardDiagram.codeAt(text, symbol);
  }

  int indent() {
    return indent;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }
}
