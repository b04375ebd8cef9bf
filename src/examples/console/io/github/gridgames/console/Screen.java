package io.github.gridgames.console;

import java.io.PrintWriter;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Scanner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Lines in and out: with color, width and line editing on a terminal, and plain on a pipe. */
final class Screen {
  /** Shows a prompt, and gives the line typed, or empty at the end of input. */
  private final Function<String, Optional<String>> input;

  private final PrintWriter out;
  private final Function<AttributedString, String> paint;
  private final Supplier<OptionalInt> width;

  private Screen(
      Function<String, Optional<String>> input,
      PrintWriter out,
      Function<AttributedString, String> paint,
      Supplier<OptionalInt> width) {
    this.input = input;
    this.out = out;
    this.paint = paint;
    this.width = width;
  }

  static Screen on(Terminal terminal, boolean color) {
    if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
      return plain(terminal.reader(), terminal.writer());
    }
    LineReader reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            // Or it would take the backslashes out of a file's name.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .build();
    return new Screen(
        prompt -> edit(reader, prompt),
        terminal.writer(),
        text -> color ? text.toAnsi(terminal) : text.toString(),
        () -> IntStream.of(terminal.getColumns()).filter(columns -> columns > 0).findAny());
  }

  static Screen plain(Reader in, PrintWriter out) {
    Scanner lines = new Scanner(in);
    Function<String, Optional<String>> input =
        prompt -> {
          out.append(prompt).flush();
          if (lines.hasNextLine()) {
            return Optional.of(lines.nextLine());
          }
          out.append(System.lineSeparator()).flush();
          return Optional.empty();
        };
    return new Screen(input, out, AttributedString::toString, OptionalInt::empty);
  }

  private static Optional<String> edit(LineReader reader, String prompt) {
    try {
      return Optional.of(reader.readLine(prompt));
    } catch (EndOfFileException | UserInterruptException ended) {
      return Optional.empty();
    }
  }

  /** Empty on a pipe. */
  OptionalInt width() {
    return width.get();
  }

  void say(String text) {
    text.lines().forEach(out::println);
    out.flush();
  }

  void draw(AttributedString picture) {
    say(paint.apply(picture));
  }

  /** The words of the next line that has any; empty on {@code quit} or at the end of input. */
  Optional<List<String>> ask(String prompt) {
    Optional<List<String>> words;
    do {
      words = input.apply(prompt + "> ").map(Screen::wordsOf);
    } while (words.filter(List::isEmpty).isPresent());
    return words.filter(typed -> !typed.get(0).equalsIgnoreCase("quit"));
  }

  private static List<String> wordsOf(String line) {
    return Arrays.stream(line.split("[\\s\\h\\uFEFF]+")).filter(word -> !word.isEmpty()).toList();
  }
}
