package io.github.gridgames.bench;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What a server's bots and solvers leave of the heap, on default settings. */
final class BotMemory {
  private static final int GAMES = 30;
  private static final int SOLVERS = 8;
  private static final int MB = 1 << 20;
  private static final int CHUNK = 1 << 16;

  private BotMemory() {}

  static void run() throws InterruptedException, ExecutionException {
    long heap = Runtime.getRuntime().maxMemory();
    List<Game> games = new ArrayList<>();
    List<MoveStrategy> bots = new ArrayList<>();
    for (int i = 0; i < GAMES; i++) {
      games.add(hardGame(i));
      bots.add(new Minimax(games.get(i).rules()).forOneGame());
    }
    playOneMoveEach(games, bots);
    System.out.printf("%d idle bots hold %d MB of %d MB%n", GAMES, usedBytes() / MB, heap / MB);

    List<byte[]> app = new ArrayList<>();
    while ((long) app.size() * CHUNK < heap / 2) {
      app.add(new byte[CHUNK]);
    }
    playOneMoveEach(games, bots);
    System.out.printf(
        "The app took %d MB, and every bot moved again%n", (long) app.size() * CHUNK / MB);
    app.clear();

    solveAtOnce();
  }

  /** One game for each inner loop, in turn. */
  private static Game hardGame(int number) {
    Game game =
        switch (number % 3) {
          case 0 -> new Game(new Board(7, 8), new Gravity(new KInARow(4)));
          case 1 -> new Game(new Board(8), new KInARow(5));
          default -> new Game(new Board(7), new Misere(new KInARow(4)));
        };
    game.play(game.turn(), new RandomMove(number));
    return game;
  }

  private static void playOneMoveEach(List<Game> games, List<MoveStrategy> bots) {
    for (int i = 0; i < games.size(); i++) {
      games.get(i).play(games.get(i).turn(), bots.get(i));
    }
  }

  private static void solveAtOnce() throws InterruptedException, ExecutionException {
    List<Callable<String>> calls = new ArrayList<>();
    for (int i = 0; i < SOLVERS; i++) {
      Game game = hardGame(i);
      calls.add(
          () -> {
            try {
              return new Solver(game.rules()).outcome(game.state()).toString();
            } catch (BudgetExceeded exceeded) {
              return "BudgetExceeded";
            }
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(SOLVERS);
    try {
      for (Future<String> end : threads.invokeAll(calls)) {
        System.out.println("One of " + SOLVERS + " solvers at once ended in " + end.get());
      }
    } finally {
      threads.shutdown();
    }
  }

  private static long usedBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
