package io.github.gridgames.console;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Minesweeper, with the solver at the player's side. */
final class MinesweeperConsole implements Runnable {
  private static final String HELP =
      """
      Type a row and a column, such as 1 2, to reveal a cell. Also: flag 1 2, chord 1 2, undo,
      hint, odds, auto, save FILE, load FILE, code, code CODE, help, quit.""";

  /** A size without a count gets one mine for this many cells, as Intermediate about has. */
  private static final int CELLS_PER_MINE = 6;

  private final Terminal terminal;
  private final MineSolver solver = new MineSolver();
  private final MinePlacer placer;
  private MinesweeperGame game;

  MinesweeperConsole(Options options, Terminal terminal) {
    this.terminal = terminal;
    long seed = options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt);
    placer = options.has("no-guess") ? new NoGuessPlacer(seed) : new RandomPlacer(seed);
    game =
        options
            .value("load")
            .map(this::load)
            .or(() -> options.value("code").map(MinesweeperConsole::fromCode))
            .orElseGet(() -> new MinesweeperGame(difficulty(options), placer));
  }

  private static Difficulty difficulty(Options options) {
    Difficulty base =
        options.size().map(MinesweeperConsole::ofSize).orElseGet(() -> preset(options));
    return new Difficulty(
        base.rows(), base.cols(), options.number("mines").orElse(base.mineCount()));
  }

  private static Difficulty ofSize(Options.Size size) {
    return new Difficulty(size.rows(), size.cols(), size.rows() * size.cols() / CELLS_PER_MINE);
  }

  private static Difficulty preset(Options options) {
    if (options.has("beginner")) {
      return Difficulty.BEGINNER;
    }
    if (options.has("intermediate")) {
      return Difficulty.INTERMEDIATE;
    }
    return options.has("expert") ? Difficulty.EXPERT : Difficulty.BEGINNER;
  }

  private MinesweeperGame load(String file) {
    return MinesweeperNotation.read(SaveFiles.read(file), placer);
  }

  private static MinesweeperGame fromCode(String code) {
    return new MinesweeperGame(MinesweeperNotation.fromCode(code));
  }

  @Override
  public void run() {
    terminal.say(HELP);
    terminal.say(MinePictures.of(game.view()));
    while (!game.isOver()) {
      Optional<List<String>> words = terminal.ask(game.remainingFlags() + " mines");
      if (words.isEmpty()) {
        return;
      }
      terminal.attempt(() -> answer(words.get())).ifPresent(terminal::say);
    }
    terminal.say(game.state() == MinesweeperState.WON ? "You win." : "You hit a mine.");
    terminal.say("This board's code: " + code());
  }

  /** Returns what to show. */
  private String answer(List<String> words) {
    String rest = String.join(" ", words.subList(1, words.size()));
    return switch (Terminal.lower(words.get(0))) {
      case "help" -> HELP;
      case "hint" -> solver.hint(game.view()).explanation();
      case "odds" -> MinePictures.of(game.view(), solver.odds(game.view()));
      case "code" -> rest.isEmpty() ? code() : after(() -> game = fromCode(rest));
      case "load" -> after(() -> game = load(rest));
      case "save" -> save(rest);
      case "undo" -> game.undo() ? MinePictures.of(game.view()) : "There is nothing to undo.";
      case "auto" -> after(() -> solver.playOut(game));
      case "flag", "f" -> after(() -> game.toggleFlag(cellAfter(words)));
      case "chord", "c" -> after(() -> game.chord(cellAfter(words)));
      default -> after(() -> game.reveal(Terminal.cell(words)));
    };
  }

  private String after(Runnable command) {
    command.run();
    return MinePictures.of(game.view());
  }

  private static Cell cellAfter(List<String> words) {
    return Terminal.cell(words.subList(1, words.size()));
  }

  private String save(String file) {
    SaveFiles.write(file, MinesweeperNotation.write(game));
    return "Saved to " + file + ".";
  }

  private String code() {
    Optional<Layout> layout = game.layout();
    return layout
        .map(MinesweeperNotation::toCode)
        .orElse("The mines are laid at the first reveal.");
  }
}
