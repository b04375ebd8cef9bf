package io.github.gridgames.support;

import java.util.List;

/** Text as editors, mail programs and other systems hand it over. */
public final class Pasted {
  private Pasted() {}

  /** Forms that every reader must take as the clean text. */
  public static List<String> formsOf(String clean) {
    String bare = clean.stripTrailing();
    return List.of(
        bare,
        bare + "\n",
        bare.replace("\n", "\r\n") + "\r\n",
        bare.replace("\n", "\r"),
        "\uFEFF" + bare,
        "\n \n" + bare + "\n\n\t\n",
        bare.replace("\n", "  \n") + "  ",
        bare.replace(" ", "\u00A0"),
        "\uFEFF\r\n" + bare.replace("\n", " \t\r\n") + " \r\n\r\n");
  }

  /** A text of that length, which fails the test if any of it is read. */
  public static CharSequence unreadablyLong(int length) {
    return new CharSequence() {
      @Override
      public int length() {
        return length;
      }

      @Override
      public char charAt(int index) {
        throw new AssertionError("Text past the limit was read");
      }

      @Override
      public CharSequence subSequence(int start, int end) {
        throw new AssertionError("Text past the limit was cut");
      }

      @Override
      public String toString() {
        throw new AssertionError("Text past the limit was copied");
      }
    };
  }
}
