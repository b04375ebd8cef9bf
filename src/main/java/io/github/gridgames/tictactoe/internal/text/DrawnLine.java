package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.PackedMarks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One line of a drawn board, in a small alphabet: any space is {@code ' '}, any bar {@code '|'},
 * and any stroke that can only be part of a rule line {@code '='}.
 *
 * @param start the offset of its first character in the text
 * @param indent the column of that character, from 0
 * @param chars its characters
 */
record DrawnLine(int start, int indent, String chars) {
  private static final Pattern END = Pattern.compile("/(?: *+\n)?|\n|\\z");

  /** Rows, the rule lines around them, and labels above and below. */
  private static final int MAX_LINES = 2 * PackedMarks.MAX_SIDE + 5;

  /** Splits at line breaks and slashes, and keeps all spaces. Lines of no length are left out. */
  static List<DrawnLine> withSpaces(Text text) {
    return split(text, UnaryOperator.identity());
  }

  /** Splits at line breaks and slashes, and trims. Blank lines may only surround the others. */
  static List<DrawnLine> trimmed(Text text) {
    return split(text, DrawnLine::trim);
  }

  private static List<DrawnLine> split(Text text, UnaryOperator<DrawnLine> tidy) {
    String plain = plain(text);
    List<DrawnLine> lines = new ArrayList<>();
    int gap = -1;
    int from = text.length() > 0 && Text.isInvisible(text.charAt(0)) ? 1 : 0;
    for (Matcher end = END.matcher(plain);
        from < plain.length() && end.find(from);
        from = end.end()) {
      boolean crLf = end.start() > from && text.charAt(end.start() - 1) == '\r';
      DrawnLine line =
          tidy.apply(new DrawnLine(from, 0, plain.substring(from, end.start() - (crLf ? 1 : 0))));
      if (line.chars.isEmpty()) {
        gap = gap < 0 && (!lines.isEmpty() || end.group().startsWith("/")) ? from : gap;
      } else if (gap >= 0) {
        throw RowCounter.emptyRow(text, gap);
      } else {
        add(text, lines, line);
      }
    }
    return lines;
  }

  static void add(Text text, List<DrawnLine> lines, DrawnLine line) {
    if (lines.size() == MAX_LINES) {
      throw text.error(line.start, "a diagram may have at most " + PackedMarks.MAX_SIDE + " rows");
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
    if ("\u2502\u2503\u2551".indexOf(c) >= 0) {
      return '|';
    }
    boolean boxDrawing = c >= '\u2500' && c <= '\u257F';
    return boxDrawing || "+:\u2013\u2014".indexOf(c) >= 0 ? '=' : Text.lower(c);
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

  private DrawnLine trim() {
    return part(0, chars.length());
  }

  boolean hasOnly(String alphabet) {
    return chars.chars().allMatch(c -> alphabet.indexOf(c) >= 0);
  }

  boolean hasAny(String alphabet) {
    return chars.chars().anyMatch(c -> alphabet.indexOf(c) >= 0);
  }

  int count(char wanted) {
    return (int) chars.chars().filter(c -> c == wanted).count();
  }

  /** Whether it could be a rule line, having neither a mark nor a label. */
  boolean isStrokes() {
    return hasOnly("-_=| ");
  }

  /** The offsets of all characters but the given ones. */
  int[] offsetsWithout(String skipped) {
    return IntStream.range(start, end())
        .filter(offset -> skipped.indexOf(chars.charAt(offset - start)) < 0)
        .toArray();
  }
}
