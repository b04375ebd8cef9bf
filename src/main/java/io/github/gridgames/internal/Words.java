package io.github.gridgames.internal;

import io.github.gridgames.UnreadableText;
import java.util.stream.IntStream;

/**
 * Walks the blank-separated words of a saved game, and helps to write them. Keywords match in
 * either case, and a line break counts as any other blank. Not thread-safe.
 */
public final class Words {
  private static final String PRODUCT = "grid-games";
  private static final int WIDTH = 72;

  /** A height and a width. */
  public record Size(int rows, int cols) {
    @Override
    public String toString() {
      return rows + "x" + cols;
    }
  }

  private final Text text;
  private int start;
  private int end;

  public Words(Text text) {
    this.text = text;
    advance();
  }

  /** The first line of a saved game of the given kind. */
  public static String header(String game, int version) {
    return PRODUCT + " " + game + " " + version + "\n";
  }

  /** Adds a word to a list that is being written, in lines short enough to survive an email. */
  public static void append(StringBuilder out, String word) {
    int width = out.length() - out.lastIndexOf("\n") + word.length();
    out.append(width > WIDTH ? "\n  " : " ").append(word);
  }

  /** Reads the first line, and returns the version that it names. */
  public int expectHeader(String game, int latestVersion) {
    if (!accept(PRODUCT) || !accept(game)) {
      throw unexpected("a saved game, which begins '" + PRODUCT + " " + game + "'");
    }
    int version = number(start, end, "the format version", 1, Integer.MAX_VALUE);
    if (version > latestVersion) {
      String known = "this one reads up to version " + latestVersion;
      throw error("format version " + version + " is from a later release; " + known);
    }
    advance();
    return version;
  }

  /** The offset of the current word. */
  public int start() {
    return start;
  }

  /** The offset just after the current word. */
  public int end() {
    return end;
  }

  public boolean isAtEnd() {
    return start == text.length();
  }

  public void advance() {
    start = text.skipBlanks(end);
    end = start;
    while (end < text.length() && !Text.isBlank(text.charAt(end))) {
      end++;
    }
  }

  public boolean is(String keyword) {
    return end - start == keyword.length()
        && IntStream.range(0, end - start)
            .allMatch(i -> Text.lower(text.charAt(start + i)) == Text.lower(keyword.charAt(i)));
  }

  /** Moves past the keyword if it is the current word. */
  public boolean accept(String keyword) {
    boolean found = is(keyword);
    if (found) {
      advance();
    }
    return found;
  }

  public void expect(String keyword) {
    if (!accept(keyword)) {
      throw unexpected("'" + keyword + "'");
    }
  }

  /** Stops on the keyword, and returns its offset. */
  public int skipTo(String keyword) {
    while (!is(keyword)) {
      if (isAtEnd()) {
        throw unexpected("'" + keyword + "'");
      }
      advance();
    }
    return start;
  }

  /**
   * Reads the last word, which shows that nothing was cut off, and checks it against the replay.
   */
  public void expectLast(String replayed) {
    if (!accept(replayed)) {
      throw unexpected("'" + replayed + "', which is what the moves give");
    }
    if (!isAtEnd()) {
      throw unexpected("the end of the saved game");
    }
  }

  public int nextNumber(String what, int min, int max) {
    int number = number(start, end, what, min, max);
    advance();
    return number;
  }

  /** Reads a word such as {@code 16x30}. */
  public Size nextSize(int maxSide, int maxCells) {
    int cross = find('x', start);
    if (cross == end) {
      throw unexpected("a size such as 9x9");
    }
    int rows = number(start, cross, "the size's rows", 1, maxSide);
    int cols = number(cross + 1, end, "the size's columns", 1, maxSide);
    if ((long) rows * cols > maxCells) {
      throw error("the size " + rows + "x" + cols + " is past the limit of " + maxCells + " cells");
    }
    advance();
    return new Size(rows, cols);
  }

  /** The offset of a character in the current word from {@code from} on, or the word's end. */
  public int find(char c, int from) {
    int offset = from;
    while (offset < end && Text.lower(text.charAt(offset)) != c) {
      offset++;
    }
    return offset;
  }

  /** Reads a part of the current word as a whole number. */
  public int number(int from, int to, String what, int min, int max) {
    if (from >= to) {
      throw unexpected("a number for " + what);
    }
    return text.number(from, to, what, min, max);
  }

  /** The refusal of the current word. */
  public UnreadableText error(String reason) {
    return errorAt(start, reason);
  }

  /** The refusal of an earlier word. */
  public UnreadableText errorAt(int offset, String reason) {
    return text.error(offset, reason);
  }

  public UnreadableText unexpected(String expected) {
    String found =
        isAtEnd() ? "the text ends; was it cut short?" : "found " + text.quote(start, end);
    return error("expected " + expected + ", but " + found);
  }
}
