package io.github.gridgames.bench;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Looks for the positions that the default solver is slowest on, as random ones are easy. */
final class ConnectFourClimb {
  /** Marks at the edges decide little, which makes a position hard. */
  private static final String COLUMNS = "11112223456667777";

  private static final int RANDOM_TRIES = 10;
  private static final int CHANGES = 30;

  private final Consumer<InProgress> call;
  private final SplittableRandom random = new SplittableRandom(1);
  private final Map<InProgress, Long> nanos = new HashMap<>();

  private ConnectFourClimb(Consumer<InProgress> call) {
    this.call = call;
  }

  static void run(int climbs) {
    Solver solver = new Solver(Arena.CONNECT4.rules());
    new ConnectFourClimb(solver::outcomes).report("outcomes", 8, 14, 10 * climbs);
    new ConnectFourClimb(solver::bestPlays).report("bestPlays", 5, 9, climbs);
  }

  private void report(String name, int fewestMarks, int mostMarks, int climbs) {
    for (int marks = fewestMarks; marks <= mostMarks; marks++) {
      String slowest = climb(marks);
      for (int i = 1; i < climbs; i++) {
        slowest = slowerOf(slowest, climb(marks));
      }
      System.out.printf(
          "%s, %d marks: %d ms after the columns %s%n",
          name, marks, nanosFor(slowest) / 1_000_000, slowest);
    }
    System.out.println(name + " was asked about " + nanos.size() + " positions");
  }

  private String climb(int marks) {
    String slowest = randomColumns(marks);
    for (int i = 1; i < RANDOM_TRIES; i++) {
      slowest = slowerOf(slowest, randomColumns(marks));
    }
    for (int i = 0; i < CHANGES; i++) {
      int at = random.nextInt(marks);
      String changed = new StringBuilder(slowest).replace(at, at + 1, randomColumns(1)).toString();
      slowest = slowerOf(slowest, changed);
    }
    return slowest;
  }

  private String randomColumns(int count) {
    StringBuilder columns = new StringBuilder();
    random.ints(count, 0, COLUMNS.length()).forEach(at -> columns.append(COLUMNS.charAt(at)));
    return columns.toString();
  }

  private String slowerOf(String columns, String others) {
    return nanosFor(columns) >= nanosFor(others) ? columns : others;
  }

  private long nanosFor(String columns) {
    return after(columns).map(state -> nanos.computeIfAbsent(state, this::time)).orElse(0L);
  }

  private long time(InProgress state) {
    long start = System.nanoTime();
    call.accept(state);
    return System.nanoTime() - start;
  }

  /** Nothing if a column overflows or the game ends. */
  private static Optional<InProgress> after(String columns) {
    Game game = Arena.CONNECT4.after(List.of());
    for (char column : columns.toCharArray()) {
      if (game.isOver() || columns.chars().filter(c -> c == column).count() > game.board().rows()) {
        return Optional.empty();
      }
      game.play(Gravity.drop(game.board(), column - '1'));
    }
    return game.state() instanceof InProgress going ? Optional.of(going) : Optional.empty();
  }
}
