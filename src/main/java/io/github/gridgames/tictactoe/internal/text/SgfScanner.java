package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Walks the names, values and punctuation of an SGF text. Not thread-safe. */
final class SgfScanner {
  private final Text text;

  /** Whether one value may hold several moves, as Little Golem's W[k10j9] does. */
  private final boolean splitsTurns;

  private int offset;

  /** The property of the last value; empty at the start of a node. */
  private String name = "";

  /** Whether the offset is between two moves of one value. */
  private boolean inValue;

  SgfScanner(Text text, boolean splitsTurns) {
    this.text = text;
    this.splitsTurns = splitsTurns;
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
    name = "";
    return found;
  }

  boolean isAtEndOfNode() {
    return !inValue && "();".indexOf(peek()) >= 0;
  }

  /** The name of the property that goes on here with a further value; empty if a new one begins. */
  String openName() {
    return inValue || peek() == '[' ? name : "";
  }

  /** Moves past a value, and past its name if that comes first. Returns the name. */
  String skipValue() {
    skipToEndOfValue(startOfValue());
    return name;
  }

  /** The values of a range that is known to be sound, given the {@link #openName} at its start. */
  List<SgfValue> valuesIn(int from, int to, String openName) {
    SgfScanner range = new SgfScanner(text, splitsTurns);
    range.offset = from;
    range.name = openName;
    range.inValue = !openName.isEmpty() && !has(from, '[');
    List<SgfValue> values = new ArrayList<>(1);
    while (text.skipBlanks(range.offset) < to) {
      int start = range.startOfValue();
      String source = text.substring(start, range.skipToEndOfValue(start));
      values.add(SgfValue.read(range.name, source, new Place(text, text.skipBlanks(start))));
    }
    return values;
  }

  private int startOfValue() {
    name = openName().isEmpty() ? readName() : name;
    return inValue ? offset : offset + 1;
  }

  /** Returns the end of the value, or that of its first move if another follows. */
  private int skipToEndOfValue(int start) {
    boolean splits = splitsTurns && SgfValue.isMove(name);
    int endOfRow = -1;
    int end = start;
    for (; !has(end, ']'); end++) {
      end += has(end, '\\') ? 1 : 0;
      if (end >= text.length()) {
        throw error("this '[' is never closed; was the text cut short?");
      } else if (splits && Text.isDigit(text.charAt(end))) {
        endOfRow = end + 1;
      } else if (endOfRow >= 0 && Text.isLetter(text.charAt(end))) {
        inValue = true;
        offset = endOfRow;
        return endOfRow;
      }
    }
    inValue = false;
    offset = end + 1;
    return end;
  }

  /** Old files pad a name with small letters, as in AddBlack. */
  private String readName() {
    int start = offset;
    int end = endOfName(start);
    offset = end;
    if (end == start || peek() != '[') {
      String found = text.quote(start, Math.max(end, start + 1));
      throw text.error(start, "expected a property such as B[hh], but found " + found);
    }
    String written = text.substring(start, end);
    String upper = written.toUpperCase(Locale.ROOT);
    String capitals = written.equals(upper) ? written : written.replaceAll("[a-z]", "");
    return capitals.isEmpty() ? upper : capitals;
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
