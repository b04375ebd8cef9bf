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

  private static final Pattern LINE = Pattern.compile("\n*+(?!\\z)([^\n/]*+)(/?)");
  private static final Pattern LIST_START = Pattern.compile("\\s*+[\\[{]?\\s*+(?=\")");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"\n]*+)(\")\\s*+,?\\s*+");
  private static final Pattern END = Pattern.compile("[\\]}]?\\s*+");

  private Lines() {}

  /** Any bar as {@code |}, a junction as {@code +}, and a stroke that is no cell as {@code =}. */
  private static char plain(char c) {
    return switch (c) {
      case '\'' -> '"';
      case '\u00B7' -> '.';
      case '\u2502', '\u2503', '\u2551' -> '|';
      case ':', '\u2013', '\u2014', '\u2500', '\u2501', '\u2550' -> '=';
      default -> c >= '\u2500' && c <= '\u257F' ? '+' : Text.lower(c);
    };
  }

  static List<DrawnLine> of(Text text) {
    char[] chars = text.withPlainBlanks().toCharArray();
    for (int i = 0; i < chars.length; i++) {
      // A byte-order mark and the CR of a CRLF have become spaces, but are no cells.
      boolean isBreak = text.charAt(i) == '\r' || (i == 0 && Text.isInvisible(text.charAt(i)));
      chars[i] = isBreak ? '\n' : plain(chars[i]);
    }
    String plain = new String(chars);
    Matcher list = LIST_START.matcher(plain);
    int at = list.lookingAt() ? list.end() : 0;
    Matcher line = (plain.startsWith("\"", at) ? QUOTED : LINE).matcher(plain);
    List<DrawnLine> lines = new ArrayList<>();
    for (; line.region(at, plain.length()).lookingAt(); at = line.end()) {
      if (lines.size() == MAX_LINES) {
        String limit = "a diagram may have at most " + BoardDiagram.MAX_SIDE + " rows";
        throw text.error(line.start(1), limit);
      }
      char ending = line.group(2).isEmpty() ? '\n' : line.group(2).charAt(0);
      boolean isEmptyCell = ending == '"' && line.group(1).isEmpty();
      lines.add(new DrawnLine(line.start(1), isEmptyCell ? " " : line.group(1), ending));
    }
    if (!END.matcher(plain.substring(at)).matches()) {
      String found = text.quote(at, plain.length());
      throw text.error(at, "expected a row in quotes or the end of the list, but found " + found);
    }
    return lines;
  }
}
