package io.github.gridgames.console;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** K in a row, with a person or a bot on either side. */
final class TicTacToeConsole implements Runnable {
  private static final String HELP =
      "Type a row and a column, such as 1 2. Also: undo, save FILE, load FILE, help, quit.";

  private final Terminal terminal;
  private final Map<Mark, String> players = new EnumMap<>(Mark.class);
  private final Map<Mark, MoveStrategy> bots = new EnumMap<>(Mark.class);
  private final long seed;
  private Game game;

  TicTacToeConsole(Options options, Terminal terminal) {
    this.terminal = terminal;
    players.put(Mark.X, options.value("x").orElse("human"));
    players.put(Mark.O, options.value("o").orElse("hard"));
    seed = options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt);
    start(options.value("load").map(TicTacToeConsole::load).orElseGet(() -> newGame(options)));
  }

  private static Game newGame(Options options) {
    Options.Size size = options.size().orElse(new Options.Size(3, 3));
    int k = options.number("k").orElse(Math.min(5, Math.max(size.rows(), size.cols())));
    Board board = new Board(size.rows(), size.cols());
    WinStrategy rules = options.has("exact") ? new ExactlyKInARow(k) : new KInARow(k);
    return new Game(board, options.has("misere") ? new Misere(rules) : rules);
  }

  private static Game load(String file) {
    return GameNotation.read(SaveFiles.read(file));
  }

  private void start(Game next) {
    game = next;
    players.forEach(
        (mark, name) ->
            botCalled(name, seed + mark.ordinal()).ifPresent(bot -> bots.put(mark, bot)));
  }

  private Optional<MoveStrategy> botCalled(String name, long botSeed) {
    return switch (Terminal.lower(name)) {
      case "human" -> Optional.empty();
      case "random" -> Optional.of(new RandomMove(botSeed));
      case "minimax" -> Optional.of(new Minimax(game.rules()));
      case "easy", "medium", "hard", "best" ->
          Optional.of(Level.valueOf(name.toUpperCase(Locale.ROOT)).bot(game.rules(), botSeed));
      default -> throw new IllegalArgumentException("There is no player called '" + name + "'");
    };
  }

  @Override
  public void run() {
    terminal.say(HELP);
    show();
    while (!game.isOver()) {
      Mark turn = game.turn();
      if (bots.containsKey(turn)) {
        terminal.say(
            turn + " plays " + game.play(turn, bots.get(turn)).lastMove().orElseThrow() + ".");
        show();
        continue;
      }
      Optional<List<String>> words = terminal.ask(turn.name());
      if (words.isEmpty()) {
        return;
      }
      terminal.attempt(() -> obey(words.get())).ifPresent(terminal::say);
    }
    terminal.say(game.winner().map(winner -> winner + " wins.").orElse("It is a draw."));
  }

  /** Returns what to show. */
  private String obey(List<String> words) {
    String rest = String.join(" ", words.subList(1, words.size()));
    switch (Terminal.lower(words.get(0))) {
      case "help" -> {
        return HELP;
      }
      case "save" -> {
        SaveFiles.write(rest, GameNotation.write(game));
        return "Saved to " + rest + ".";
      }
      case "load" -> start(load(rest));
      case "undo" -> undoToHumanTurn();
      default -> game.play(Terminal.cell(words));
    }
    return picture();
  }

  private void undoToHumanTurn() {
    int moves = bots.isEmpty() ? 1 : 2;
    if (game.moves().size() < moves) {
      throw new IllegalArgumentException("There is no move of yours to undo");
    }
    for (int i = 0; i < moves; i++) {
      game.undo();
    }
  }

  private void show() {
    terminal.say(picture());
  }

  private String picture() {
    Board board = game.board();
    return Picture.of(
        board.rows(), board.cols(), 1, cell -> board.markAt(cell).map(Mark::name).orElse("."));
  }
}
