package io.github.gridgames.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Plays either game in a terminal, through the library's public API alone. */
public final class Main {
  private static final String USAGE =
      """
      Name a game, and any options:
        tictactoe, gomoku, renju, connect4, ultimate, vanishing, connect6 or pente
                    [15x15] [k=5] [exact] [misere] [x=PLAYER] [o=PLAYER] [seed=1]
                    [load=FILE]. PLAYER is human, random, easy, medium, hard, best,
                    minimax, or a skill from 0 to 20
        minesweeper [beginner|intermediate|expert] [20x40] [mines=150] [lives=3]
                    [no-guess|lucky] [seed=1] [code=CODE] [load=FILE]""";

  private Main() {}

  public static void main(String[] args) throws IOException {
    TerminalBuilder builder =
        TerminalBuilder.builder().systemOutput(TerminalBuilder.SystemOutput.SysOut).dumb(true);
    boolean color = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    try (Terminal terminal = builder.build()) {
      run(List.of(args), Screen.on(terminal, color));
    }
  }

  static void run(List<String> args, Screen screen) {
    Optional<GameConsole> game =
        args.isEmpty() ? askForGame(screen) : start(args, screen).or(() -> askForGame(screen));
    while (game.isPresent()) {
      GameConsole current = game.get();
      game = current.runUntilNew().flatMap(words -> next(words, current, screen));
    }
  }

  /** After a mistake in the words, the current game goes on. */
  private static Optional<GameConsole> next(
      List<String> words, GameConsole current, Screen screen) {
    return words.isEmpty() ? askForGame(screen) : Optional.of(start(words, screen).orElse(current));
  }

  /** Empty if the player quits. */
  private static Optional<GameConsole> askForGame(Screen screen) {
    screen.say(USAGE);
    Optional<GameConsole> game = Optional.empty();
    while (game.isEmpty()) {
      Optional<List<String>> words = screen.ask("game");
      if (words.isEmpty()) {
        break;
      }
      game = start(words.get(), screen);
    }
    return game;
  }

  /** Shows the game that the words name, or says what is wrong with them. */
  private static Optional<GameConsole> start(List<String> words, Screen screen) {
    try {
      Options options = new Options(words.subList(1, words.size()));
      GameConsole game =
          words.get(0).equalsIgnoreCase("minesweeper")
              ? new MinesweeperConsole(options, screen)
              : new TicTacToeConsole(Preset.called(words.get(0)), options, screen);
      options.refuseUnused();
      game.begin();
      return Optional.of(game);
    } catch (IllegalArgumentException | UncheckedIOException mistake) {
      screen.say(mistake.getMessage() + ".");
      return Optional.empty();
    }
  }
}
