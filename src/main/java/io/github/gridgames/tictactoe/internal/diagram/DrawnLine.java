package io.github.gridgames.tictactoe.internal.diagram;

import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/**
 * One line of a drawn board.
 *
 * @param start the offset of its first character in the text
 * @param chars its characters, in the alphabet of {@link Lines#plain}
 * @param ending a line feed, or else a slash, a quote or a bar, which make a row even of a blank
 */
record DrawnLine(int start, String chars, char ending) {
  private static final Pattern EVEN_GAPS = Pattern.compile("\\S(?:( *+)\\S(?:\\1\\S)*+)?");

  int length() {
    return chars.length();
  }

  int end() {
    return start + length();
  }

  int count(char wanted) {
    int count = 0;
    for (int at = chars.indexOf(wanted); at >= 0; at = chars.indexOf(wanted, at + 1)) {
      count++;
    }
    return count;
  }

  boolean has(String anyOf) {
    for (int i = 0; i < anyOf.length(); i++) {
      if (chars.indexOf(anyOf.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  boolean hasOnly(String alphabet) {
    int end = 0;
    while (end < length() && alphabet.indexOf(chars.charAt(end)) >= 0) {
      end++;
    }
    return end == length();
  }

  int signs() {
    return length() - count(' ') - count('|');
  }

  boolean hasSignAt(int position) {
    return chars.charAt(position) != ' ' && chars.charAt(position) != '|';
  }

  void forEachSign(IntConsumer position) {
    for (int i = 0; i < length(); i++) {
      if (hasSignAt(i)) {
        position.accept(i);
      }
    }
  }

  /** Whether all gaps between its signs are alike, and it has a sign. */
  boolean isEvenlySpaced() {
    return EVEN_GAPS.matcher(chars.replace('|', ' ').trim()).matches();
  }
}
