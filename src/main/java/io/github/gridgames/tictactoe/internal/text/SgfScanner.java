package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Walks the names, values and punctuation of an SGF text. Not thread-safe. */
final class SgfScanner {
  private final Text text;
  private int offset;

  SgfScanner(Text text, int offset) {
    this.text = text;
    this.offset = offset;
  }

  int offset() {
    return offset;
  }

  UnreadableText error(String reason) {
    return text.error(offset, reason);
  }

  /** Moves to the next tree, past any other text, and says whether there is one. */
  boolean findTree() {
    while (offset < text.length()) {
      if (has(offset, '(')) {
        int first = text.skipBlanks(offset + 1);
        int end = endOfName(first);
        if (has(first, ';') || (end > first && has(end, '['))) {
          return true;
        }
      }
      int end = endOfName(offset);
      if (has(end, '[') && SgfValue.isMove(text.substring(offset, end))) {
        throw error("a move outside the game's parentheses");
      }
      offset = Math.max(end, offset + 1);
    }
    return false;
  }

  /** Moves past the punctuation mark if it is next. */
  boolean accept(char mark) {
    boolean found = peek() == mark;
    offset += found ? 1 : 0;
    return found;
  }

  boolean isAtProperty() {
    return "();".indexOf(peek()) < 0;
  }

  /** Old files pad a name with small letters, as in AddBlack. */
  String readName() {
    int start = offset;
    int end = endOfName(start);
    offset = end;
    if (end == start || peek() != '[') {
      String found = text.quote(start, Math.max(end, start + 1));
      throw text.error(start, "expected a property such as B[hh], but found " + found);
    }
    StringBuilder capitals = new StringBuilder();
    for (int i = start; i < end; i++) {
      if (text.charAt(i) < 'a') {
        capitals.append(text.charAt(i));
      }
    }
    return capitals.length() > 0
        ? capitals.toString()
        : text.substring(start, end).toUpperCase(Locale.ROOT);
  }

  /** Moves past a property's values, and counts them. */
  int skipValues() {
    int count = 0;
    for (; peek() == '['; count++) {
      skipValue();
    }
    return count;
  }

  /** Reads the properties of a node that is known to be sound. */
  List<SgfValue> readValuesUpTo(int end) {
    List<SgfValue> values = new ArrayList<>(1);
    while (text.skipBlanks(offset) < end) {
      peek();
      String name = readName();
      while (peek() == '[') {
        int from = offset + 1;
        skipValue();
        // The caller has decoded the text, so the charset that it named is no longer true.
        String value = name.equals("CA") ? SgfWriter.CHARSET : unescaped(from, offset - 1);
        values.add(new SgfValue(name, value, new Place(text, text.skipBlanks(from))));
      }
    }
    return values;
  }

  private void skipValue() {
    int open = offset;
    while (offset < text.length() && text.charAt(offset) != ']') {
      offset += text.charAt(offset) == '\\' ? 2 : 1;
    }
    if (offset++ >= text.length()) {
      throw text.error(open, "this '[' is never closed; was the text cut short?");
    }
  }

  /** A backslash keeps the next character, but vanishes with a line break. */
  private String unescaped(int from, int to) {
    StringBuilder value = new StringBuilder(to - from);
    for (int i = from; i < to; i++) {
      boolean escaped = text.charAt(i) == '\\';
      i += escaped ? 1 : 0;
      char c = text.charAt(i);
      i += c == '\r' && has(i + 1, '\n') ? 1 : 0;
      if (c != '\r' && c != '\n') {
        value.append(c);
      } else if (!escaped) {
        value.append('\n');
      }
    }
    return value.toString();
  }

  private int endOfName(int start) {
    int end = start;
    while (end < text.length()
        && (Text.isLetter(text.charAt(end)) || Text.isDigit(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  private boolean has(int at, char wanted) {
    return at < text.length() && text.charAt(at) == wanted;
  }

  /** Moves past blanks, inside a tree. */
  private char peek() {
    offset = text.skipBlanks(offset);
    if (offset == text.length()) {
      throw error("expected ')', but the text ends; was it cut short?");
    }
    return text.charAt(offset);
  }
}
