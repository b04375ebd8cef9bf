package io.github.gridgames.internal;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.UnreadableText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Text being read. The one place that knows what counts as a space or a line break in pasted text,
 * and how an offset becomes a line and a column.
 */
public final class Text {
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final int LONGEST_QUOTE = 24;

  private static final int LANDMARK_SPACING = 1 << 12;

  /** An offset with its line and its column, both from 1. */
  private record Landmark(int offset, int line, int column) {}

  private final String chars;

  /** One at each multiple of the spacing, so that many refusals in a long text stay quick. */
  private final List<Landmark> landmarks = new ArrayList<>(List.of(new Landmark(0, 1, 1)));

  /** Refuses text past the limit before copying any of it. */
  public Text(CharSequence source, int limit) {
    if (requireNonNull(source, "text").length() > limit) {
      throw new UnreadableText(
          1, 1, "the text has " + source.length() + " characters; the limit is " + limit);
    }
    chars = source.toString();
  }

  /** What a writer has made, unless a reader with that limit would refuse it. */
  public static String written(CharSequence text, int limit, String what) {
    if (text.length() > limit) {
      throw new IllegalArgumentException(
          what + " may have at most " + limit + " characters, but this one needs " + text.length());
    }
    return text.toString();
  }

  /** Whether the character takes up room, or none, without showing anything. */
  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || c == '\t';
    }
    return Character.getType(c) == Character.SPACE_SEPARATOR || isInvisible(c);
  }

  public static boolean isInvisible(char c) {
    return c == BYTE_ORDER_MARK || c == '\u200B' || c == '\u2060';
  }

  public static boolean isLineBreak(char c) {
    return c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029';
  }

  public static boolean isBlank(char c) {
    return isSpace(c) || isLineBreak(c);
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLetter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
  }

  /** Lower case for ASCII alone, the same in every locale. */
  public static char lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char) (c + ('a' - 'A')) : c;
  }

  public int length() {
    return chars.length();
  }

  public char charAt(int offset) {
    return chars.charAt(offset);
  }

  public String substring(int from, int to) {
    return chars.substring(from, to);
  }

  public String withPlainBlanks() {
    return withPlainBlanks(chars);
  }

  /** The text, at the same offsets, with every space as U+0020 and every line break as one LF. */
  public static String withPlainBlanks(String chars) {
    char[] plain = chars.replace("\r\n", " \n").toCharArray();
    for (int i = 0; i < plain.length; i++) {
      if (isBlank(plain[i])) {
        plain[i] = isSpace(plain[i]) ? ' ' : '\n';
      }
    }
    return new String(plain);
  }

  /** The first offset from {@code from} on that is not blank, or the length. */
  public int skipBlanks(int from) {
    int offset = from;
    while (offset < length() && isBlank(charAt(offset))) {
      offset++;
    }
    return offset;
  }

  /** The end of {@code text[from..to)} without the blanks that trail it. */
  public int trimmedEnd(int from, int to) {
    int end = to;
    while (end > from && isBlank(charAt(end - 1))) {
      end--;
    }
    return end;
  }

  /** Reads {@code text[from..to)} as a whole number in a range, which a refusal calls "what". */
  public int number(int from, int to, String what, int min, int max) {
    return (int) longNumber(from, to, what, min, max);
  }

  public long longNumber(int from, int to, String what, long min, long max) {
    boolean negative = from + 1 < to && charAt(from) == '-';
    long value = 0;
    boolean overflows = false;
    for (int offset = negative ? from + 1 : from; offset < to; offset++) {
      if (!isDigit(charAt(offset))) {
        throw error(offset, "expected a number for " + what + ", but found " + quote(from, to));
      }
      int digit = charAt(offset) - '0';
      overflows |= value > (Long.MAX_VALUE - digit) / 10;
      value = value * 10 + digit;
    }
    value = negative ? -value : value;
    if (from >= to || overflows || value < min || value > max) {
      throw error(from, what + " must be " + min + " to " + max + ", not " + quote(from, to));
    }
    return value;
  }

  /** The refusal of what stands at an offset. Several threads may play the records of one text. */
  public synchronized UnreadableText error(int offset, String reason) {
    for (int next = landmarks.size(); next <= offset / LANDMARK_SPACING; next++) {
      landmarks.add(walk(landmarks.get(next - 1), next * LANDMARK_SPACING));
    }
    Landmark place = walk(landmarks.get(offset / LANDMARK_SPACING), offset);
    return new UnreadableText(place.line(), place.column(), reason);
  }

  private Landmark walk(Landmark from, int to) {
    int line = from.line();
    int column = from.column();
    for (int i = from.offset(); i < to; i++) {
      if (isLineBreak(charAt(i))) {
        line += chars.startsWith("\r\n", i - 1) ? 0 : 1;
        column = 1;
      } else if (i > 0 || charAt(i) != BYTE_ORDER_MARK) {
        column++;
      }
    }
    return new Landmark(to, line, column);
  }

  /** A text for a message: in quotes, short, and with odd characters spelled out. */
  public static String quote(String chars) {
    StringBuilder quoted = new StringBuilder("'");
    for (char c : chars.substring(0, Math.min(chars.length(), LONGEST_QUOTE)).toCharArray()) {
      boolean plain = c >= ' ' && c <= '~';
      quoted.append(plain ? String.valueOf(c) : String.format(Locale.ROOT, "<U+%04X>", (int) c));
    }
    return quoted.append(chars.length() > LONGEST_QUOTE ? "...'" : "'").toString();
  }

  public String quote(int from, int to) {
    return quote(substring(from, to));
  }

  /** The character at an offset, for a message. */
  public String quote(int offset) {
    return quote(offset, offset + 1);
  }
}
