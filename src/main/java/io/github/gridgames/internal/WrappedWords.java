package io.github.gridgames.internal;

/** Writes a keyword and its items, in lines short enough to survive an email. Not thread-safe. */
public final class WrappedWords {
  private static final int WIDTH = 72;

  private final StringBuilder out;
  private int lineStart;

  public WrappedWords(StringBuilder out, String keyword) {
    this.out = out;
    lineStart = out.length();
    out.append(keyword);
  }

  public void add(String item) {
    if (out.length() - lineStart + 1 + item.length() > WIDTH) {
      lineStart = out.append('\n').length();
      out.append(' ');
    }
    out.append(' ').append(item);
  }

  public void finish() {
    out.append('\n');
  }
}
