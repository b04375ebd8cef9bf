package io.github.gridgames.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The words after a game's name, in any order. Each is used once. */
final class Options {
  /** A board's height and width. */
  record Size(int rows, int cols) {}

  private final List<String> unused;

  Options(List<String> words) {
    unused = new ArrayList<>(words);
  }

  boolean has(String flag) {
    return take(flag::equalsIgnoreCase).isPresent();
  }

  /** The value of a word such as {@code k=5}. */
  Optional<String> value(String name) {
    return take(word -> lower(word).startsWith(name + "="))
        .map(word -> word.substring(name.length() + 1));
  }

  Optional<Integer> number(String name) {
    return value(name).map(Options::wholeNumber);
  }

  /** From a word such as {@code 16x30}, or {@code 15} for a square. */
  Optional<Size> size() {
    return take(word -> word.matches("\\d+([xX]\\d+)?"))
        .map(word -> word.split("[xX]"))
        .map(sides -> new Size(wholeNumber(sides[0]), wholeNumber(sides[sides.length - 1])));
  }

  void refuseUnused() {
    if (!unused.isEmpty()) {
      throw new IllegalArgumentException(
          "The option '" + unused.get(0) + "' is unknown, or does not go with the others");
    }
  }

  static int wholeNumber(String word) {
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException notOne) {
      throw new IllegalArgumentException(
          "'" + word + "' is not a whole number, or is too large", notOne);
    }
  }

  static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private Optional<String> take(Predicate<String> test) {
    Optional<String> word = unused.stream().filter(test).findFirst();
    word.ifPresent(unused::remove);
    return word;
  }
}
