package io.github.gridgames.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a new JVM takes to make a gomoku bot and get a move: classes, tables and the network. */
public final class FirstCall {
  private static final int JVMS = 21;

  /** So few that the search itself hardly counts. */
  private static final int STEPS = 100;

  private FirstCall() {}

  static void run() throws IOException {
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            FirstCall.class.getName());
    Timings timings = new Timings();
    for (int i = 0; i < JVMS; i++) {
      Process jvm =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      timings.add(Long.parseLong(new String(jvm.getInputStream().readAllBytes(), UTF_8)));
    }
    System.out.println(timings);
  }

  /** Prints the nanoseconds of one call. */
  public static void main(String[] args) {
    WinStrategy rules = new KInARow(5);
    Game game = new Game(new Board(15), rules);
    for (Cell cell : List.of(new Cell(7, 7), new Cell(6, 8), new Cell(8, 9))) {
      game.play(cell);
    }
    long start = System.nanoTime();
    new Minimax(rules, Budget.ofSteps(STEPS)).choose(game.board(), game.turn());
    System.out.print(System.nanoTime() - start);
  }
}
