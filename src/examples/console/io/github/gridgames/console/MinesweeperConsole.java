package io.github.gridgames.console;

import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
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
import java.util.concurrent.TimeUnit;

/** Minesweeper, with the solver at the player's side. */
final class MinesweeperConsole extends GameConsole {
  /** A size without a count gets one mine for this many cells, as Intermediate about has. */
  private static final int CELLS_PER_MINE = 6;

  private final MineSolver solver = new MineSolver();
  private final boolean noGuess;
  private long seed;
  private MinesweeperGame game;
  private long lastClickNanos = System.nanoTime();

  MinesweeperConsole(Options options, Screen screen) {
    super(screen);
    seed = options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt);
    noGuess = options.has("no-guess");
    game =
        options
            .value("load")
            .map(file -> MinesweeperNotation.read(SaveFiles.read(file), placer()))
            .or(() -> options.value("code").map(MinesweeperConsole::fromCode))
            .orElseGet(() -> new MinesweeperGame(difficulty(options), placer()));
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

  private static MinesweeperGame fromCode(String code) {
    return new MinesweeperGame(MinesweeperNotation.fromCode(code));
  }

  private MinePlacer placer() {
    return noGuess ? new NoGuessPlacer(seed) : new RandomPlacer(seed);
  }

  @Override
  String help() {
    return """
        Type a cell as b2, or as 1 1: its row and column from 0 at the top left.
        b2 or r b2 reveals it, f b2 flags it and c b2 chords it. Also: hint, odds,
        auto, undo, redo, rematch, save FILE, load FILE, code [CODE], help, quit.""";
  }

  @Override
  String prompt() {
    return game.remainingFlags() + " mines";
  }

  @Override
  boolean isOver() {
    return game.isOver();
  }

  @Override
  void obeyOwn(String command, String rest, String line) {
    switch (command) {
      case "odds" -> pictures().draw(solver.odds(game.view()));
      case "auto" -> showAfter(() -> solver.playOut(game));
      case "reveal", "r" -> click(Click.Kind.REVEAL, rest);
      case "flag", "f" -> click(Click.Kind.FLAG, rest);
      case "chord", "c" -> click(Click.Kind.CHORD, rest);
      case "code" -> {
        if (rest.isEmpty()) {
          screen.say(code());
        } else {
          showAfter(() -> game = fromCode(rest));
        }
      }
      default -> click(Click.Kind.REVEAL, line);
    }
  }

  /** The clock starts at the first click, and a loaded game's goes on from its last. */
  private void click(Click.Kind kind, String typed) {
    long now = System.nanoTime();
    long pause = TimeUnit.NANOSECONDS.toMillis(now - lastClickNanos);
    long millis = lastClick().map(last -> last.millis() + pause).orElse(0L);
    coordinates.play(typed, rows(), cell -> game.play(new Click(kind, cell, millis)));
    lastClickNanos = now;
    show();
  }

  @Override
  void show() {
    pictures().draw(lastClick().map(Click::cell));
    if (isOver()) {
      screen.say(game.state() == MinesweeperState.WON ? "You win." : "You hit a mine.");
      screen.say("This board's code: " + code() + "\n" + AFTER_THE_END);
    }
  }

  @Override
  void hint() {
    pictures().draw(solver.hint(game.view()));
  }

  @Override
  String review() {
    return coordinates.rename(MinesweeperReview.of(game, solver), rows());
  }

  @Override
  boolean undo() {
    return game.undo();
  }

  @Override
  boolean redo() {
    return game.redo();
  }

  @Override
  void rematch() {
    seed++;
    game = new MinesweeperGame(game.view().grid(), game.view().mineCount(), placer());
  }

  @Override
  String savedText() {
    return MinesweeperNotation.write(game);
  }

  @Override
  void load(String savedText) {
    game = MinesweeperNotation.read(savedText, placer());
    lastClickNanos = System.nanoTime();
  }

  private Optional<Click> lastClick() {
    List<Click> clicks = game.clicks();
    return clicks.isEmpty() ? Optional.empty() : Optional.of(clicks.get(clicks.size() - 1));
  }

  private MinePictures pictures() {
    return new MinePictures(game.view(), coordinates, screen);
  }

  private int rows() {
    return game.view().grid().rows();
  }

  private String code() {
    return game.layout()
        .map(MinesweeperNotation::toCode)
        .orElse("The mines are laid at the first reveal.");
  }
}
