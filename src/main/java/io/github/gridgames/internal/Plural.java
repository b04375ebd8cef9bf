package io.github.gridgames.internal;

/** Counts things in English, for messages and hints. */
public final class Plural {
  private Plural() {}

  /** Such as "1 mine" or "3 mines", for a noun whose plural ends in s. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
