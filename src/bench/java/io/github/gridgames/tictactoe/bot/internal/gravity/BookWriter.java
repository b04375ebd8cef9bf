package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.BookSolver.EXACT_MARKS;
import static io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook.GRID;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Makes the {@link BookFile} from the log of a {@link BookSolver}. */
public final class BookWriter {
  private static final Path FILE =
      Path.of("src/main/resources", OpeningBook.class.getPackageName().replace('.', '/'))
          .resolve(BookFile.NAME);

  private static final int MOST_BYTES = 590_000;

  private BookWriter() {}

  /** Takes all of up to nine marks, and as many of the later positions as fit, slowest first. */
  public static void write(Path log) throws IOException {
    SortedMap<Long, Integer> early = new TreeMap<>();
    List<BookEntry> later = new ArrayList<>();
    for (BookEntry entry : BookEntry.allIn(log)) {
      int marks = BookKeys.marksOf(entry.key());
      if (marks <= EXACT_MARKS + 1) {
        early.put(entry.key(), entry.value());
      } else if (marks <= OpeningBook.MOST_MARKS) {
        later.add(entry);
      }
    }
    addEarlier(early);
    later.sort(Comparator.comparingLong(entry -> -entry.steps()));
    int fitting = 0;
    for (int more = Integer.highestOneBit(later.size()); more > 0; more /= 2) {
      int count = Math.min(later.size(), fitting + more);
      fitting = bytesOf(early, later.subList(0, count)).length <= MOST_BYTES ? count : fitting;
    }
    Files.write(FILE, bytesOf(early, later.subList(0, fitting)));
    System.out.printf(
        "wrote %s with %d early positions, and %d that took %d steps or more%n",
        FILE, early.size(), fitting, later.get(fitting - 1).steps());
  }

  /** Works back to the empty board. */
  private static void addEarlier(SortedMap<Long, Integer> scores) {
    for (int marks = EXACT_MARKS - 1; marks >= 0; marks--) {
      int winInOne = NullWindowSearch.winWith(GRID.rows * GRID.cols - marks);
      for (long key : BookKeys.withMarks(marks)) {
        int best =
            BookKeys.after(key)
                .mapToInt(next -> -requireNonNull(scores.get(next), "The log is not finished"))
                .max()
                .orElseThrow();
        scores.put(key, BookKeys.winsInOne(key) ? winInOne : best);
      }
    }
  }

  private static byte[] bytesOf(SortedMap<Long, Integer> early, List<BookEntry> later)
      throws IOException {
    SortedMap<Long, Integer> all = new TreeMap<>(early);
    later.forEach(entry -> all.put(entry.key(), entry.value()));
    ByteArrayOutputStream values = new ByteArrayOutputStream();
    all.values().forEach(values::write);
    ByteArrayOutputStream gaps = new ByteArrayOutputStream();
    long before = 0;
    for (long key : all.keySet()) {
      long gap = key - before;
      for (; gap >= BookFile.MORE; gap >>>= BookFile.GAP_BITS) {
        gaps.write((int) gap | BookFile.MORE);
      }
      gaps.write((int) gap);
      before = key;
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file))) {
      out.writeInt(values.size());
      out.writeInt(gaps.size());
      values.writeTo(out);
      gaps.writeTo(out);
    }
    return file.toByteArray();
  }
}
