package io.github.gridgames.console;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** Plays either game in a terminal, through the library's public API alone. */
public final class Main {
  private static final String USAGE =
      """
      Name a game, and any options:
        tictactoe   [15x15] [k=5] [exact] [misere] [x=PLAYER] [o=PLAYER] [seed=1] [load=FILE]
                    PLAYER is human, random, easy, medium, hard, best or minimax
        minesweeper [beginner|intermediate|expert] [20x40] [mines=150] [no-guess] [seed=1]
                    [code=CODE] [load=FILE]""";

  private Main() {}

  public static void main(String[] args) {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
    run(List.of(args), new Terminal(in, new PrintWriter(System.out)));
  }

  static void run(List<String> args, Terminal terminal) {
    Optional<Runnable> game = args.isEmpty() ? Optional.empty() : setUp(args, terminal);
    if (game.isEmpty()) {
      terminal.say(USAGE);
    }
    while (game.isEmpty()) {
      Optional<List<String>> words = terminal.ask("game");
      if (words.isEmpty()) {
        return;
      }
      game = setUp(words.get(), terminal);
    }
    game.get().run();
  }

  private static Optional<Runnable> setUp(List<String> words, Terminal terminal) {
    return terminal.attempt(
        () -> {
          Options options = new Options(words.subList(1, words.size()));
          Runnable game =
              switch (Terminal.lower(words.get(0))) {
                case "tictactoe", "tic-tac-toe" -> new TicTacToeConsole(options, terminal);
                case "minesweeper" -> new MinesweeperConsole(options, terminal);
                default ->
                    throw new IllegalArgumentException(
                        "There is no game called '" + words.get(0) + "'");
              };
          options.refuseUnused();
          return game;
        });
  }
}
