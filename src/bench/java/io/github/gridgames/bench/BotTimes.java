package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Search;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** How long the k-in-a-row searches take. */
final class BotTimes {
  private static final int[][] EMPTY_BOARDS = {
    {4, 4, 4}, {5, 5, 4}, {6, 5, 4}, {6, 6, 5}, {7, 7, 5}, {15, 15, 4}, {128, 128, 4}, {256, 256, 4}
  };
  private static final int WARM_UP_CALLS = 60;
  private static final int CALLS = 30;
  private static final int STOPS = 20;

  private BotTimes() {}

  /** One call each, in a JVM that has only solved the boards before it. */
  static void solveEmptyBoards() {
    for (int[] board : EMPTY_BOARDS) {
      Solver solver = new Solver(new KInARow(board[2]), Budget.of(Duration.ofMinutes(2)));
      long start = System.nanoTime();
      Outcome outcome = solver.outcome(new Board(board[0], board[1]), Mark.X);
      System.out.printf(
          "%s: %s in %.3f s%n", Arrays.toString(board), outcome, (System.nanoTime() - start) / 1e9);
    }
  }

  static void overruns() {
    WinStrategy five = new KInARow(5);
    Map<String, WinStrategy> rules = new LinkedHashMap<>();
    rules.put("five in a row", five);
    rules.put("misere", new Misere(five));
    rules.put("a lambda", five::winner);
    List<Board> boards =
        List.of(
            LongGames.ticTacToe(15, 4).board(),
            LongGames.ticTacToe(256, 200).board(),
            LongGames.ticTacToe(256, 30_000).board());
    for (int millis : new int[] {1, 20, 100}) {
      rules.forEach((name, rule) -> boards.forEach(board -> overrun(name, rule, board, millis)));
    }
  }

  /** How long {@link Search#run} goes on after another thread has stopped it. */
  static void stops() throws InterruptedException {
    WinStrategy five = new KInARow(5);
    Map<String, Game> games = new LinkedHashMap<>();
    games.put("gomoku", new Game(new Board(15), five));
    games.put("gomoku on 256x256", new Game(LongGames.ticTacToe(256, 2).board(), five));
    games.put("five in a row on 8x8", new Game(new Board(8), five));
    games.put(
        "four in a row, falling on 7x8", new Game(new Board(7, 8), new Gravity(new KInARow(4))));
    games.put("misere", new Game(new Board(9), new Misere(five)));
    games.put("a lambda", new Game(new Board(15), five::winner));
    games.put("Ultimate", new Game(new Board(9), new Ultimate()));
    games.put("Connect6", new Game(new Board(19), new Connect6()));
    for (Map.Entry<String, Game> game : games.entrySet()) {
      Minimax engine = new Minimax(game.getValue().rules(), Budget.of(Duration.ofHours(1)));
      Timings timings = new Timings();
      for (int i = 0; i < STOPS; i++) {
        Search search = engine.search(game.getValue().state()).best(3);
        CompletableFuture<List<Analysis>> answer = CompletableFuture.supplyAsync(search::run);
        Thread.sleep(400 - 400L * i / STOPS);
        search.stop();
        timings.time(answer::join);
      }
      System.out.println(game.getKey() + ": " + timings);
    }
  }

  private static void overrun(String name, WinStrategy rules, Board board, int millis) {
    MoveStrategy bot = new Minimax(rules, Budget.of(Duration.ofMillis(millis)));
    for (int i = 0; millis == 1 && i < WARM_UP_CALLS; i++) {
      bot.choose(board, Mark.X);
    }
    Timings timings = new Timings();
    for (int i = 0; i < CALLS; i++) {
      timings.time(() -> bot.choose(board, Mark.X));
    }
    int marks = board.rows() * board.cols() - board.emptyCells().size();
    System.out.printf(
        "%d ms, %s, side %d, %d marks: %s%n", millis, name, board.rows(), marks, timings);
  }
}
