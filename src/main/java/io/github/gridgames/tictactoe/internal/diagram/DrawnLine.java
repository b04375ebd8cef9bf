package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a drawn board, in a small alphabet: any space is {@code ' '}, any bar {@code '|'},
 * and any stroke that can only be part of a rule line {@code '='}.
 *
 * @param start the offset of its first character in the text
 * @param indent the column of that character, from 0
 * @param chars its characters
 */
record DrawnLine(int start, int indent, String chars) {
  /** Rows, the rule lines around them, and labels above and below. */
  private static final int MAX_LINES = 2 * BoardDiagram.MAX_SIDE + 5;

  /**
   * Splits a {@link #plain} text at line breaks and slashes, and trims each line. Blank lines may
   * only surround the others, and are left out.
   */
  static List<DrawnLine> split(Text text, String plain) {
    List<DrawnLine> lines = new ArrayList<>();
    int gap = -1;
    int from = text.length() > 0 && Text.isInvisible(text.charAt(0)) ? 1 : 0;
    while (from < plain.length()) {
      int end = from;
      while (end < plain.length() && plain.charAt(end) != '/' && plain.charAt(end) != '\n') {
        end++;
      }
      boolean slash = plain.startsWith("/", end);
      DrawnLine line = new DrawnLine(from, 0, plain.substring(from, end)).part(0, end - from);
      if (line.chars.isEmpty() && !slash) {
        gap = gap < 0 && !lines.isEmpty() ? from : gap;
      } else if (gap >= 0 || line.chars.isEmpty()) {
        throw RowCounter.emptyRow(text, gap >= 0 ? gap : from);
      } else {
        add(text, lines, line);
      }
      from = slash ? afterSlash(plain, end) : end + 1;
    }
    return lines;
  }

  /** A slash and then a line break end just one row. */
  private static int afterSlash(String plain, int slash) {
    int next = slash + 1;
    while (plain.startsWith(" ", next)) {
      next++;
    }
    return plain.startsWith("\n", next) ? next + 1 : slash + 1;
  }

  static void add(Text text, List<DrawnLine> lines, DrawnLine line) {
    if (lines.size() == MAX_LINES) {
      throw text.error(line.start, "a diagram may have at most " + BoardDiagram.MAX_SIDE + " rows");
    }
    lines.add(line);
  }

  /** The text in the small alphabet and in lower case, at the same offsets. */
  static String plain(Text text) {
    char[] chars = text.withPlainBlanks().toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = plain(chars[i]);
    }
    return new String(chars);
  }

  private static char plain(char c) {
    if (c < 0x80) {
      return c == '+' || c == ':' ? '=' : Text.lower(c);
    }
    if ("\u2502\u2503\u2551".indexOf(c) >= 0) {
      return '|';
    }
    boolean boxDrawing = c >= '\u2500' && c <= '\u257F';
    return boxDrawing || c == '\u2013' || c == '\u2014' ? '=' : c;
  }

  int end() {
    return start + chars.length();
  }

  /** The characters from one position to another, trimmed. */
  DrawnLine part(int from, int to) {
    int first = from;
    int last = Math.max(from, to);
    while (first < last && chars.charAt(first) == ' ') {
      first++;
    }
    while (last > first && chars.charAt(last - 1) == ' ') {
      last--;
    }
    return new DrawnLine(start + first, indent + first, chars.substring(first, last));
  }

  boolean hasOnly(String alphabet) {
    for (int i = 0; i < chars.length(); i++) {
      if (alphabet.indexOf(chars.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  boolean has(char wanted) {
    return chars.indexOf(wanted) >= 0;
  }

  int count(char wanted) {
    int count = 0;
    for (int i = 0; i < chars.length(); i++) {
      count += chars.charAt(i) == wanted ? 1 : 0;
    }
    return count;
  }

  boolean hasSignForEmpty() {
    return DrawnRow.EMPTY_SIGNS.chars().anyMatch(sign -> has((char) sign));
  }

  /** Whether it could be a rule line, having neither a mark nor a label. */
  boolean isStrokes() {
    return hasOnly("-_=| ");
  }

  /** The offsets of all characters but spaces. */
  int[] symbols() {
    int[] offsets = new int[chars.length() - count(' ')];
    for (int i = 0, found = 0; found < offsets.length; i++) {
      if (chars.charAt(i) != ' ') {
        offsets[found++] = start + i;
      }
    }
    return offsets;
  }

  char charAt(int offset) {
    return chars.charAt(offset - start);
  }
}
