package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SGF's syntax: walks a text's trees, and keeps the properties of each one's main line. */
final class SgfTrees {
  private static final int MAX_DEPTH = 4096;

  /** Outside a tree: the start of one, or else a move that a stray ')' has cut off. */
  private static final Pattern TREE_OR_MOVE =
      Pattern.compile("(\\()[ \n]*+(?:;|\\w++\\[)|\\b[BW]\\[");

  /**
   * One value of a property.
   *
   * @param name the property's name, in capitals
   * @param value what is between the brackets, trimmed
   * @param offset the value's place in the text
   */
  record Property(String name, String value, int offset) {}

  private final Text text;
  private final String plain;
  private int offset;

  SgfTrees(Text text) {
    this.text = text;
    plain = text.withPlainBlanks();
  }

  /** Moves to the next tree, past any other text, and says whether there is one. */
  boolean findTree() {
    Matcher found = TREE_OR_MOVE.matcher(plain);
    if (!found.find(offset)) {
      return false;
    }
    if (found.group(1) == null) {
      throw text.error(found.start(), "a move outside the game's parentheses");
    }
    offset = found.start();
    return true;
  }

  int offset() {
    return offset;
  }

  /**
   * Reads the tree just found. Its main line takes each first variation, so the first ')' ends it.
   */
  List<Property> readMainLine() {
    List<Property> mainLine = new ArrayList<>();
    boolean inMainLine = true;
    int depth = 0;
    do {
      char c = peek();
      if (c == '(' || c == ')' || c == ';') {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        inMainLine &= c != ')';
        if (depth > MAX_DEPTH) {
          throw text.error(offset, "variations may nest at most " + MAX_DEPTH + " deep");
        }
        offset++;
      } else {
        readProperty(inMainLine ? mainLine::add : dropped -> {});
      }
    } while (depth > 0);
    return mainLine;
  }

  private void readProperty(Consumer<Property> consumer) {
    int start = offset;
    while (offset < plain.length() && isInName(plain.charAt(offset))) {
      offset++;
    }
    int end = offset;
    if (end == start || peek() != '[') {
      String found = text.quote(start, Math.max(end, start + 1));
      throw text.error(start, "expected a property such as B[hh], but found " + found);
    }
    String name = nameOf(plain.substring(start, end));
    while (peek() == '[') {
      int open = offset++;
      while (offset < plain.length() && plain.charAt(offset) != ']') {
        offset += plain.charAt(offset) == '\\' ? 2 : 1;
      }
      if (offset >= plain.length()) {
        throw text.error(open, "this '[' is never closed; was the text cut short?");
      }
      consumer.accept(
          new Property(
              name, plain.substring(open + 1, offset++).trim(), text.skipBlanks(open + 1)));
    }
  }

  private static boolean isInName(char c) {
    return Text.isLetter(c) || Text.isDigit(c);
  }

  /** Old files pad a name with small letters, as in AddBlack. */
  private static String nameOf(String written) {
    StringBuilder name = new StringBuilder();
    written.chars().filter(c -> c < 'a').forEach(name::appendCodePoint);
    return name.length() == 0 ? written.toUpperCase(Locale.ROOT) : name.toString();
  }

  /** Moves past blanks, inside a tree. */
  private char peek() {
    offset = text.skipBlanks(offset);
    if (offset == plain.length()) {
      throw text.error(offset, "expected ')', but the text ends; was it cut short?");
    }
    return plain.charAt(offset);
  }
}
