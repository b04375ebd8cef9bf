package io.github.gridgames.tictactoe.bot.internal.gravity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A solved position, which is one line of a log.
 *
 * @param value as the {@link OpeningBook} has it
 * @param steps what solving it took
 */
record BookEntry(long key, int value, long steps) {
  static List<BookEntry> allIn(Path log) throws IOException {
    try (Stream<String> lines = Files.lines(log)) {
      return lines.map(BookEntry::parse).toList();
    }
  }

  private static BookEntry parse(String line) {
    String[] words = line.split(" ");
    return new BookEntry(
        Long.parseLong(words[0]), Integer.parseInt(words[1]), Long.parseLong(words[2]));
  }

  @Override
  public String toString() {
    return key + " " + value + " " + steps;
  }
}
