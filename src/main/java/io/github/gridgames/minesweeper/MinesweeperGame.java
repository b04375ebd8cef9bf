package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.minesweeper.internal.Minefield;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * A game of Minesweeper, won when every safe cell is open and lost when a mine is hit.
 *
 * <p>Thread-safe. Commands take effect one at a time, no query waits for a placer, and a command
 * that throws changes nothing. To read many tiles of one moment, take {@link #view()}.
 */
public final class MinesweeperGame {
  /** Held through a whole command, a slow placer's call included. */
  private final Object commands = new Object();

  /** Its monitor is held only while the board is read or changed. */
  private final Referee referee;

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
    this(new Referee(new MinesweeperBoard(grid, mineCount, placer)));
  }

  /**
   * Starts a game on known mines. The layout's start is opened for good; if it has none, the first
   * click can lose.
   *
   * @param layout the mines, which never change
   * @throws IllegalArgumentException if no cell is safe
   */
  public MinesweeperGame(Layout layout) {
    this(new Referee(requireNonNull(layout, "layout").field()));
  }

  MinesweeperGame(Referee referee) {
    this.referee = referee;
  }

  /**
   * Opens a hidden cell. A 0 floods outward, around flags. A flagged or open cell is left alone.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalStateException if the placer's answer is wrong; the game is still not started
   */
  public List<Cell> reveal(Cell cell) {
    return perform(Click.Kind.REVEAL, cell, OptionalLong.empty());
  }

  /**
   * On an open cell with as many flags around it as its number, reveals all its other neighbors,
   * mines too. Anywhere else it does nothing.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the grid or in a hole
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
   * @throws IllegalStateException if the placer's answer is wrong; the game is still not started
   */
  public List<Cell> play(Click click) {
    return perform(
        requireNonNull(click, "click").kind(), click.cell(), OptionalLong.of(click.millis()));
  }

  /**
   * Takes back the last command that changed anything, a losing one too, with any wasted clicks
   * after it. Once the first reveal is undone, a placer lays the mines anew, so the next one is
   * safe again.
   *
   * @return false if there is nothing to take back
   */
  public boolean undo() {
    checkNotReentered();
    synchronized (commands) {
      return locked(Referee::undo);
    }
  }

  /** {@return whether there is a command to take back} */
  public boolean canUndo() {
    return locked(Referee::canUndo);
  }

  /**
   * Brings back what the last undo took, with its times. Redoing the first reveal brings the same
   * mines back. Anything new in {@link #clicks()} ends the redo, and a saved game does not keep it.
   *
   * @return false if there is nothing to bring back
   */
  public boolean redo() {
    checkNotReentered();
    synchronized (commands) {
      return locked(Referee::redo);
    }
  }

  /** {@return whether there is an undone command to bring back} */
  public boolean canRedo() {
    return locked(Referee::canRedo);
  }

  /**
   * Lists the history, which replays the game. A plain command is there if it changed anything,
   * with the time of the click before it. A given layout's start is no click.
   *
   * @return a copy of the clicks that are not undone, in order
   */
  public List<Click> clicks() {
    return locked(rules -> rules.log().clicks(rules.board().shape()));
  }

  /**
   * Measures the game so far, in time proportional to its size. The 3BV tells something of the
   * mines, so like {@link #layout()} this is not for a player's eyes before the end.
   *
   * @return the figures of {@link #clicks()}
   */
  public Statistics statistics() {
    return locked(Referee::statistics);
  }

  /** {@return how far the game has come} */
  public MinesweeperState state() {
    return locked(Referee::state);
  }

  /** {@return whether the game is won or lost} */
  public boolean isOver() {
    return state().isOver();
  }

  /** {@return mines minus flags, which may be negative; 0 after a win} */
  public int remainingFlags() {
    return locked(Referee::remainingFlags);
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return what the player sees there
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return locked(rules -> rules.tile(cell));
  }

  /** {@return a copy of all that the player sees, which later commands leave alone} */
  public PlayerView view() {
    return locked(Referee::view);
  }

  /** {@return the mines, with a placer's first click as their start; empty until they are laid} */
  public Optional<Layout> layout() {
    return locked(rules -> rules.board().layout());
  }

  /** Returns the view's text, which gives no mine away. */
  @Override
  public String toString() {
    return view().toString();
  }

  <T> T locked(Function<Referee, T> work) {
    synchronized (referee) {
      return work.apply(referee);
    }
  }

  /** The time is empty for a plain command. */
  private List<Cell> perform(Click.Kind kind, Cell cell, OptionalLong time) {
    requireNonNull(cell, "cell");
    checkNotReentered();
    synchronized (commands) {
      // Only commands write, so this thread can read without the referee's monitor.
      referee.checkNotOver();
      MinesweeperBoard board = referee.board();
      int index = board.shape().indexOf(cell);
      long millis = time.orElse(referee.log().millis());
      referee.checkTime(millis);
      Minefield mines = referee.needsMinesFor(kind, index) ? board.askPlacer(index) : null;
      synchronized (referee) {
        if (mines != null) {
          board.lay(mines);
        }
        return referee.apply(kind, index, millis, time.isPresent());
      }
    }
  }

  private void checkNotReentered() {
    if (Thread.holdsLock(commands)) {
      throw new IllegalStateException("A placer may not send commands to the game that calls it");
    }
  }
}
