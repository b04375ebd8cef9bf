package io.github.gridgames.console;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Lines in and out, and the one place where a mistake becomes a line of its own. */
final class Terminal {
  private final BufferedReader in;
  private final PrintWriter out;

  Terminal(BufferedReader in, PrintWriter out) {
    this.in = in;
    this.out = out;
  }

  void say(String text) {
    text.lines().forEach(out::println);
    out.flush();
  }

  /** The words of the next line that has any; empty on {@code quit} or at the end of input. */
  Optional<List<String>> ask(String prompt) {
    while (true) {
      out.print(prompt + "> ");
      out.flush();
      String line = readLine();
      if (line == null) {
        out.println();
        out.flush();
        return Optional.empty();
      }
      List<String> words = split(line, "[\\s\\h\\uFEFF]+");
      if (!words.isEmpty()) {
        return words.get(0).equalsIgnoreCase("quit") ? Optional.empty() : Optional.of(words);
      }
    }
  }

  /** The action's result, or empty once the player has been told why it failed. */
  <T> Optional<T> attempt(Supplier<T> action) {
    try {
      return Optional.of(action.get());
    } catch (IllegalMove
        | IllegalArgumentException
        | BudgetExceeded
        | UncheckedIOException mistake) {
      say(mistake.getMessage() + ".");
      return Optional.empty();
    }
  }

  /** Reads {@code 1 2}, {@code 1,2} or {@code (1,2)}. */
  static Cell cell(List<String> words) {
    String typed = String.join(" ", words);
    List<String> numbers = split(typed, "[ ,()]+");
    if (numbers.size() != 2 || !numbers.stream().allMatch(word -> word.matches("-?\\d+"))) {
      throw new IllegalArgumentException(
          "'" + typed + "' is not a row and a column such as 1 2; type help for the commands");
    }
    return new Cell(number(numbers.get(0)), number(numbers.get(1)));
  }

  static int number(String word) {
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

  private static List<String> split(String text, String separators) {
    return Arrays.stream(text.split(separators)).filter(word -> !word.isEmpty()).toList();
  }

  private String readLine() {
    try {
      return in.readLine();
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }
}
