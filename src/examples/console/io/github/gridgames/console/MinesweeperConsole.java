package io.github.gridgames.console;

import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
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

  /** The placer that the options ask for. A loaded game brings its own. */
  private final MinePlacer chosen;

  private long seed;
  private MinesweeperGame game;
  private long lastClickNanos = System.nanoTime();

  MinesweeperConsole(Options options, Screen screen) {
    super(screen);
    seed = options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt);
    boolean noGuess = options.has("no-guess");
    chosen = placer(noGuess, !noGuess && options.has("lucky"));
    game = options.value("load").map(this::open).orElseGet(() -> newGame(options));
  }

  private MinePlacer placer(boolean noGuess, boolean lucky) {
    if (noGuess) {
      return new NoGuessPlacer(seed);
    }
    return lucky ? new LuckyPlacer(seed) : new RandomPlacer(seed);
  }

  /** A save before version 4 does not hold these two placers, so the options may name one. */
  private MinesweeperGame open(String file) {
    String text = SaveFiles.read(file);
    return chosen instanceof RandomPlacer
        ? MinesweeperNotation.read(text)
        : MinesweeperNotation.read(text, chosen);
  }

  private MinesweeperGame newGame(Options options) {
    return options
        .value("code")
        .map(MinesweeperConsole::fromCode)
        .orElseGet(() -> new MinesweeperGame(difficulty(options), chosen))
        .withLives(options.number("lives").orElse(1));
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

  @Override
  String help() {
    return """
        Type a cell as b2, or as 1 1: its row and column from 0 at the top left.
        b2 or r b2 reveals it, f b2 flags it and c b2 chords it. Also: hint, odds, auto,
        undo, redo, rematch, new [GAME], save FILE, load FILE, code [CODE], help, quit.""";
  }

  @Override
  String prompt() {
    return game.remainingFlags()
        + " mines"
        + (game.lives() > 1 ? ", " + game.lives() + " lives" : "");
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
          showAfter(() -> restart(fromCode(rest)));
        }
      }
      default -> click(Click.Kind.REVEAL, line);
    }
  }

  /** The clock starts when the board is shown, and a loaded game's goes on from its last. */
  private void click(Click.Kind kind, String typed) {
    long now = System.nanoTime();
    long pause = TimeUnit.NANOSECONDS.toMillis(now - lastClickNanos);
    long millis = lastClick().map(Click::millis).orElse(0L) + pause;
    int lives = game.lives();
    PlayerView before = game.view();
    coordinates.play(typed, rows(), cell -> game.play(new Click(kind, cell, millis)));
    lastClickNanos = now;
    if (game.view().equals(before)) {
      screen.say(whyNothingChanged(kind));
      return;
    }
    show();
    if (game.lives() < lives && !isOver()) {
      screen.say("You hit a mine. Lives left: " + game.lives() + ".");
    }
  }

  private static String whyNothingChanged(Click.Kind kind) {
    return switch (kind) {
      case REVEAL -> "Nothing changed: that cell is uncovered or has a flag.";
      case FLAG -> "Nothing changed: that cell is uncovered.";
      case CHORD ->
          "Nothing changed: a chord needs a number with all its flags, and a cell to open.";
    };
  }

  @Override
  void show() {
    pictures().draw(lastClick().map(Click::cell));
    if (isOver()) {
      screen.say(game.state() == MinesweeperState.WON ? "You win." : "You hit a mine.");
      screen.say("This board's code: " + code() + "\n" + AFTER_THE_END);
    }
  }

  /** A player who sets no flags has no use for being shown a mine. */
  @Override
  void hint() {
    PlayerView view = game.view();
    boolean usesFlags = game.clicks().stream().anyMatch(click -> click.kind() == Click.Kind.FLAG);
    pictures().draw(usesFlags ? solver.hint(view) : solver.safeHint(view));
  }

  @Override
  String review() {
    return MinesweeperReview.of(game, solver, cell -> coordinates.nameOf(cell, rows()));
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
    MinePlacer last = game.placer().orElse(chosen);
    MinePlacer next = placer(last instanceof NoGuessPlacer, last instanceof LuckyPlacer);
    restart(new MinesweeperGame(game.view().grid(), game.view().mineCount(), next));
  }

  /** The next game gets the lives that this one began with. */
  private void restart(MinesweeperGame next) {
    while (game.canUndo()) {
      game.undo();
    }
    game = next.withLives(Math.max(1, game.lives()));
    lastClickNanos = System.nanoTime();
  }

  @Override
  void save(String file) {
    SaveFiles.writeSave(file, MinesweeperNotation.write(game));
  }

  @Override
  void load(String file) {
    game = MinesweeperNotation.read(SaveFiles.read(file));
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
    if (!isOver() && game.placer().flatMap(MinePlacer::mover).isPresent()) {
      return "The mines may move until the end.";
    }
    return game.layout()
        .map(MinesweeperNotation::toCode)
        .orElse("The mines are laid at the first reveal.");
  }
}
