package io.github.gridgames.tictactoe.internal.diagram;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One line of a drawn board.
 *
 * @param start the offset of its first character in the text
 * @param chars its characters, in the alphabet of {@link Lines#plain}
 * @param ending a line feed, or else a slash, a quote or a bar, which make a row even of a blank
 * @param signs its characters without the spaces and bars
 */
record DrawnLine(int start, String chars, char ending, String signs) {
  private static final Pattern EVEN_GAPS = Pattern.compile("\\S(?:( *+)\\S(?:\\1\\S)*+)?");

  DrawnLine(int start, String chars, char ending) {
    this(start, chars, ending, chars.replace(" ", "").replace("|", ""));
  }

  DrawnLine with(String otherChars) {
    return new DrawnLine(start, otherChars, ending);
  }

  int length() {
    return chars.length();
  }

  int end() {
    return start + length();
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

  int signCount() {
    return signs.length();
  }

  boolean hasSignAt(int position) {
    return chars.charAt(position) != ' ' && chars.charAt(position) != '|';
  }

  IntStream signPositions() {
    return IntStream.range(0, length()).filter(this::hasSignAt);
  }

  /** Whether all gaps between its signs are alike, and it has a sign. */
  boolean isEvenlySpaced() {
    return EVEN_GAPS.matcher(chars.replace('|', ' ').trim()).matches();
  }
}
