package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into lines: at line breaks and slashes, or into the quoted rows of a list. */
final class Lines {
  /** A row may take three lines and a rule line, and labels and a frame add some more. */
  private static final int MAX_LINES = 4 * BoardDiagram.MAX_SIDE + 8;

  private static final Pattern LIST_START = Pattern.compile("\\s*+[\\[{]?\\s*+(?=[\"'])");
  private static final Pattern QUOTED = Pattern.compile("([\"'])([^\"'\n]*+)\\1\\s*+,?\\s*+");

  private Lines() {}

  /** Any bar as {@code |}, a junction as {@code +}, and a stroke that is no cell as {@code =}. */
  static char plain(char c) {
    return switch (c) {
      case '\u00B7' -> '.';
      case '\u2502', '\u2503', '\u2551' -> '|';
      case ':', '\u2013', '\u2014', '\u2500', '\u2501', '\u2550' -> '=';
      default -> c >= '\u2500' && c <= '\u257F' ? '+' : Text.lower(c);
    };
  }

  static List<DrawnLine> of(Text text) {
    char[] chars = text.withPlainBlanks().toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = plain(chars[i]);
    }
    String plain = new String(chars);
    Matcher list = LIST_START.matcher(plain);
    return list.lookingAt() ? quoted(text, plain, list.end()) : split(text, plain);
  }

  private static List<DrawnLine> split(Text text, String plain) {
    List<DrawnLine> lines = new ArrayList<>();
    // A byte-order mark and the CR of a CRLF have become spaces, but are no cells.
    int from = text.length() > 0 && Text.isInvisible(text.charAt(0)) ? 1 : 0;
    for (int at = from; at <= plain.length(); at++) {
      char ending = at < plain.length() ? plain.charAt(at) : '\n';
      if (ending == '\n' || ending == '/') {
        int to = at > from && text.charAt(at - 1) == '\r' ? at - 1 : at;
        add(text, lines, new DrawnLine(from, plain.substring(from, to), ending));
        from = at + 1;
      }
    }
    return lines;
  }

  private static List<DrawnLine> quoted(Text text, String plain, int from) {
    List<DrawnLine> lines = new ArrayList<>();
    int at = from;
    for (Matcher row = QUOTED.matcher(plain); row.region(at, plain.length()).lookingAt(); ) {
      add(text, lines, new DrawnLine(at + 1, row.group(2).isEmpty() ? " " : row.group(2), '"'));
      at = row.end();
    }
    if (!plain.substring(at).matches("[\\]}]?\\s*+")) {
      String found = text.quote(at, plain.length());
      throw text.error(at, "expected a row in quotes or the end of the list, but found " + found);
    }
    return lines;
  }

  private static void add(Text text, List<DrawnLine> lines, DrawnLine line) {
    if (line.length() > 0 || line.ending() == '/') {
      lines.add(line);
    }
    if (lines.size() > MAX_LINES) {
      throw text.error(
          line.start(), "a diagram may have at most " + BoardDiagram.MAX_SIDE + " rows");
    }
  }
}
