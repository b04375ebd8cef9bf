package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook.GRID;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Solves the positions from which the {@link OpeningBook} is picked: those of eight marks exactly,
 * and for their outcome those of nine, and those that follow a slow one. All share one table.
 */
public final class BookSolver {
  /** Every position with up to so many marks gets its exact score. */
  static final int EXACT_MARKS = 8;

  /** With the shared table. A search that starts from nothing takes a few times as many. */
  private static final int SLOW_STEPS = 200_000;

  private static final int FAIRLY_SLOW_STEPS = 50_000;
  private static final int MOST_MARKS_TO_WIDEN = 12;

  private final GravitySolver solver;
  private final Map<Long, Integer> values = new HashMap<>();
  private final PrintWriter log;

  private BookSolver(PrintWriter log) {
    this.log = log;
    long tableBytes = Runtime.getRuntime().maxMemory() * 3 / 4;
    solver =
        new GravitySolver(
            OpeningBook.K, new Board(GRID.rows, GRID.cols), tableBytes, OpeningBook.EMPTY);
  }

  /** Adds to a log what it lacks, so a run can be stopped and begun again. */
  public static void solve(Path file) throws IOException {
    try (PrintWriter log = new PrintWriter(Files.newBufferedWriter(file, CREATE, APPEND), true)) {
      BookSolver solver = new BookSolver(log);
      BookEntry.allIn(file).forEach(entry -> solver.values.put(entry.key(), entry.value()));
      long[] keys = BookKeys.withMarks(EXACT_MARKS);
      Progress progress = new Progress("positions", keys.length);
      for (long key : keys) {
        solver.solveExactly(key);
        progress.advance(file::toString);
      }
      for (int marks = EXACT_MARKS + 1; marks <= MOST_MARKS_TO_WIDEN; marks++) {
        solver.widen(marks, file);
      }
    }
  }

  /** A slow position often follows one that a single move made only fairly slow. */
  private void widen(int marks, Path file) throws IOException {
    long[] keys =
        BookEntry.allIn(file).stream()
            .filter(entry -> entry.steps() >= FAIRLY_SLOW_STEPS)
            .mapToLong(BookEntry::key)
            .filter(key -> BookKeys.marksOf(key) == marks)
            .sorted()
            .toArray();
    Progress progress = new Progress("positions of " + marks + " marks", keys.length);
    for (long key : keys) {
      BookKeys.after(key).forEach(this::outcomeOf);
      progress.advance(file::toString);
    }
  }

  private void solveExactly(long key) {
    if (!values.containsKey(key)) {
      BookKeys.after(key).forEach(this::outcomeOf);
      Meter meter = new Meter(Budget.ofSteps(Long.MAX_VALUE));
      int any = OpeningBook.SOME_WIN;
      note(key, solver.score(BookKeys.positionOf(key), -any, any, meter), meter.spent());
    }
  }

  private int outcomeOf(long key) {
    if (!values.containsKey(key)) {
      Meter meter = new Meter(Budget.ofSteps(SLOW_STEPS));
      try {
        int score = solver.score(BookKeys.positionOf(key), -1, 1, meter);
        note(key, Integer.signum(score) * OpeningBook.SOME_WIN, meter.spent());
      } catch (BudgetExceeded slow) {
        int best = BookKeys.after(key).mapToInt(next -> -outcomeOf(next)).max().orElseThrow();
        note(key, best, SLOW_STEPS);
      }
    }
    return values.get(key);
  }

  private void note(long key, int value, long steps) {
    values.put(key, value);
    log.println(new BookEntry(key, value, steps));
  }
}
