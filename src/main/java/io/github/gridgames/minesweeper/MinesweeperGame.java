package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.minesweeper.internal.GameLock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game of Minesweeper, won when every safe cell is open and lost when a mine takes the last life.
 * It plays each click on a {@link MinesweeperBoard}, and adds the lives, the history and the locks.
 * The state is read from that board, so the two cannot disagree.
 *
 * <p>Thread-safe. Commands take effect one at a time, no query waits for a placer, and a command
 * that throws changes nothing. To read many tiles of one moment, take {@link #view()}.
 */
public final class MinesweeperGame {
  private final MinesweeperBoard board;
  private final int startingLives;
  private final ClickHistory history;
  private final GameLock lock = new GameLock();

  /**
   * Starts a classic game, in which the first click and its neighbors are safe.
   *
   * @param difficulty the size and the number of mines
   */
  public MinesweeperGame(Difficulty difficulty) {
    this(difficulty, new RandomPlacer());
  }

  /**
   * Starts a game on a rectangle.
   *
   * @param difficulty the size and the number of mines
   * @param placer lays the mines at the first reveal
   */
  public MinesweeperGame(Difficulty difficulty, MinePlacer placer) {
    this(
        Grid.rectangle(requireNonNull(difficulty, "difficulty").rows(), difficulty.cols()),
        difficulty.mineCount(),
        placer);
  }

  /**
   * Starts a game on any shape.
   *
   * @param grid the shape
   * @param mineCount how many mines
   * @param placer lays the mines at the first reveal
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public MinesweeperGame(Grid grid, int mineCount, MinePlacer placer) {
    this(new MinesweeperBoard(grid, mineCount, placer), 1, 0);
  }

  /**
   * Starts a game on known mines. The layout's start is opened for good; if it has none, the first
   * click can lose.
   *
   * @param layout the mines, which never change
   * @throws IllegalArgumentException if no cell is safe
   */
  public MinesweeperGame(Layout layout) {
    this(new MinesweeperBoard(MineSource.of(requireNonNull(layout, "layout"))), 1, 0);
  }

  MinesweeperGame(MinesweeperBoard board, int lives, int undos) {
    this.board = board;
    startingLives = lives;
    history = new ClickHistory(board, undos);
  }

  /**
   * Starts a game that goes on after a mine is hit. Each mine takes a life. With one to spare it
   * shows as {@link Tile.Kind#EXPLODED} and counts as a flag, and the other mines stay hidden.
   *
   * @param lives how many mines it takes to lose
   * @return a new game before its first click, with this one's grid, mine count, and placer or
   *     given layout; this game is unchanged
   * @throws IllegalArgumentException if the number is less than 1
   * @throws IllegalStateException if this game was read from text without its placer
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public MinesweeperGame withLives(int lives) {
    if (lives < 1) {
      throw new IllegalArgumentException("A game needs at least 1 life, not " + lives);
    }
    if (placer().orElse(null) instanceof SavedPlacer.Missing missing) {
      throw missing.refusal();
    }
    return new MinesweeperGame(new MinesweeperBoard(board.source()), lives, 0);
  }

  /**
   * Opens a hidden cell. A 0 floods outward, around flags. A flagged or open cell is left alone.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order; none for a mine, which {@link #lives()}
   *     tells from a click that does nothing
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalStateException if the placer's answer is wrong
   * @throws BudgetExceeded if the placer searches, and runs out
   */
  public List<Cell> reveal(Cell cell) {
    return perform(Click.Kind.REVEAL, cell, OptionalLong.empty());
  }

  /**
   * On an open cell with as many flags around it as its number, reveals all its other neighbors at
   * once, mines too. An exploded mine counts as a flag. Anywhere else it does nothing.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalStateException if the placer's answer is wrong
   * @throws BudgetExceeded if the placer searches, and runs out
   */
  public List<Cell> chord(Cell cell) {
    return perform(Click.Kind.CHORD, cell, OptionalLong.empty());
  }

  /**
   * Puts a flag on a hidden cell, or takes it off. An open cell is left alone. Flags never win.
   *
   * @param cell where
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public void toggleFlag(Cell cell) {
    perform(Click.Kind.FLAG, cell, OptionalLong.empty());
  }

  /**
   * Plays a click as {@link #reveal}, {@link #chord} or {@link #toggleFlag} would. Unlike them it
   * keeps the time, and keeps a click that does nothing, as players' figures count those.
   *
   * @param click no earlier than the last of {@link #clicks()}
   * @return the safe cells opened, in breadth-first order
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalArgumentException if the click is earlier than the last
   * @throws IllegalStateException if the placer's answer is wrong
   * @throws BudgetExceeded if the placer searches, and runs out
   */
  public List<Cell> play(Click click) {
    return perform(
        requireNonNull(click, "click").kind(), click.cell(), OptionalLong.of(click.millis()));
  }

  /** Checks a new click, asks the placer, and plays it. A plain command has no time. */
  private List<Cell> perform(Click.Kind kind, Cell cell, OptionalLong time) {
    requireNonNull(cell, "cell");
    return lock.withCommandLock(
        () -> {
          checkNotOver();
          int[] targets = board.targetsOf(kind, cell);
          if (targets.length == 0 && time.isEmpty()) {
            return List.of();
          }
          Click click = new Click(kind, cell, time.orElse(history.lastMillis()));
          history.checkTime(click.millis());
          // A placer may fail or be slow, so ask it before anything changes or any query must wait.
          boolean uncovers = kind != Click.Kind.FLAG && targets.length > 0;
          Layout mines = uncovers ? board.minesFor(targets) : null;
          return lock.withBoardLock(() -> append(click, mines));
        });
  }

  /** Adds a click to the history, in place of any that were undone, and plays it. */
  List<Cell> append(Click click, @Nullable Layout mines) {
    history.setNext(click);
    return playNext(mines);
  }

  /** Plays the history's next click on the given mines, whether it is new, redone or loaded. */
  private List<Cell> playNext(@Nullable Layout mines) {
    Click click = history.stepForward();
    board.setNextMines(mines);
    return switch (click.kind()) {
      case REVEAL -> board.reveal(click.cell());
      case CHORD -> board.chord(click.cell());
      case FLAG -> {
        board.toggleFlag(click.cell());
        yield List.of();
      }
    };
  }

  private MinesweeperState judge() {
    return board.explodedCount() >= startingLives ? MinesweeperState.LOST : board.state();
  }

  void checkNotOver() {
    if (judge().isOver()) {
      throw GameOvers.wonOrLost(judge() == MinesweeperState.WON);
    }
  }

  /**
   * Takes back the last command that changed anything, a losing one too, with any wasted clicks
   * after it. Once the first reveal is undone, a placer lays the mines anew, so the next one is
   * safe again. Mines that a placer moved stay where they are, so a click shows the same if it is
   * made again.
   *
   * @return false if there is nothing to take back, or if the game was {@linkplain
   *     MinesweeperNotation#read(CharSequence) read} without a placer that it would then need
   */
  public boolean undo() {
    return lock.withCommandLock(() -> lock.withBoardLock(history::undo));
  }

  /** {@return whether there is a command to take back} */
  public boolean canUndo() {
    return lock.withBoardLock(history::canUndo);
  }

  /**
   * {@return how often a reveal or a chord was taken back; a redo does not lower it, and a saved
   * game keeps it}
   */
  public int undos() {
    return lock.withBoardLock(history::undos);
  }

  /**
   * Brings back what the last undo took, with its times. Redoing the first reveal brings the same
   * mines back. Anything new in {@link #clicks()} ends the redo, and a saved game does not keep it.
   *
   * @return false if there is nothing to bring back
   */
  public boolean redo() {
    return lock.withCommandLock(() -> lock.withBoardLock(this::playUndone));
  }

  private boolean playUndone() {
    if (!history.canRedo()) {
      return false;
    }
    do {
      playNext(history.undoneMines());
    } while (history.isWasted(history.count()));
    return true;
  }

  /** {@return whether there is an undone command to bring back} */
  public boolean canRedo() {
    return lock.withBoardLock(history::canRedo);
  }

  /**
   * Lists the history. A plain command is there if it changed anything, with the time of the click
   * before it. A given layout's start is no click.
   *
   * @return a copy of the clicks that are not undone, in order
   */
  public List<Click> clicks() {
    return lock.withBoardLock(history::clicks);
  }

  /**
   * Measures the game so far, in time proportional to its size. Until the end the 3BV counts only
   * the open cells, so the figures tell nothing of the mines.
   *
   * @return the figures of {@link #clicks()}
   */
  public Statistics statistics() {
    return lock.withBoardLock(() -> Statistics.of(board, history, judge()));
  }

  /** {@return how far the game has come} */
  public MinesweeperState state() {
    return lock.withBoardLock(this::judge);
  }

  /** {@return whether the game is won or lost} */
  public boolean isOver() {
    return state().isOver();
  }

  /** {@return the lives that are left: 0 after a loss, and at the start 1 unless told otherwise} */
  public int lives() {
    return lock.withBoardLock(() -> Math.max(0, startingLives - board.explodedCount()));
  }

  /** {@return mines minus flags and mines survived, which may be negative; 0 after a win} */
  public int remainingFlags() {
    return lock.withBoardLock(
        () -> {
          int survived = Math.min(board.explodedCount(), startingLives - 1);
          int marked = board.flagCount() + survived;
          return judge() == MinesweeperState.WON ? 0 : board.source().mineCount() - marked;
        });
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return what the player sees there
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return lock.withBoardLock(() -> board.tile(cell, judge()));
  }

  /** {@return a copy of all that the player sees, which later commands leave alone} */
  public PlayerView view() {
    return lock.withBoardLock(() -> board.view(judge()));
  }

  /**
   * Gives one moment as plain values, for JSON. Jackson calls this by itself.
   *
   * @return the entries of {@link PlayerView#toMap()}, {@code lives} and {@code remainingFlags}
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    return lock.withBoardLock(
        () ->
            new JsonMap(view().toMap())
                .put("lives", lives())
                .put("remainingFlags", remainingFlags())
                .build());
  }

  /**
   * {@return the mines as they lie now, with a placer's first click as their start; empty until
   * they are laid}
   */
  public Optional<Layout> layout() {
    return lock.withBoardLock(board::layout);
  }

  /**
   * {@return what lays the mines; empty for a given layout. If the game was read without its
   * placer, this is a stand-in that refuses to work}
   */
  public Optional<MinePlacer> placer() {
    return board.source().placer();
  }

  /** Returns the view's text, which gives no mine away. */
  @Override
  public String toString() {
    return view().toString();
  }

  String save() {
    return lock.withBoardLock(() -> SavedMinesweeper.write(board, startingLives, history, judge()));
  }

  ClickHistory history() {
    return history;
  }
}
