package io.github.gridgames.minesweeper;

import io.github.gridgames.minesweeper.internal.ClickLog;
import io.github.gridgames.minesweeper.internal.ClickLog.LoggedClick;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The clicks on a board, with undo and redo. Mines that a placer moved are never moved back: they
 * fit every earlier view too, so each click shows again what it showed before. Not thread-safe.
 */
final class ClickHistory {
  private final MinesweeperBoard board;
  private final Shape shape;
  private final ClickLog log = new ClickLog();

  /** For each reveal or chord that stands, how many cells were uncovered before it. */
  private final BitSet uncoveredBefore = new BitSet();

  /** The mines as they lay at the last undo, so that a redo need not ask the placer. */
  private @Nullable Minefield undoneMines;

  /** Stays 0 where the game itself opened a layout's start. */
  private long firstRevealMillis;

  private int finalChanges;
  private int undos;

  ClickHistory(MinesweeperBoard board) {
    this.board = board;
    shape = board.source().shape();
  }

  void checkTime(long millis) {
    if (millis < log.millis()) {
      throw new IllegalArgumentException(
          "A click at " + millis + " ms cannot follow one at " + log.millis() + " ms");
    }
  }

  /** Makes the click the one that {@link #stepForward} gives, and forgets those undone. */
  void setNext(Click click) {
    boolean wasted = board.targetsOf(click.kind(), click.cell()).length == 0;
    log.setNext(new LoggedClick(click.kind(), shape.indexOf(click.cell()), wasted), click.millis());
  }

  /** Moves past the next click, which the caller must now play on the board. */
  Click stepForward() {
    LoggedClick click = log.stepForward();
    if (click.kind() != Click.Kind.FLAG && !click.wasted()) {
      firstRevealMillis = isCovered() ? log.millis() : firstRevealMillis;
      uncoveredBefore.set(board.cover().uncoveredCount());
    }
    return new Click(click.kind(), shape.cellAt(click.index()), log.millis());
  }

  /** From now on, the clicks so far cannot be undone. */
  void makeFinal() {
    finalChanges = log.count() - log.wastedCount();
  }

  boolean canUndo() {
    return log.count() - log.wastedCount() > finalChanges;
  }

  /** Takes back the last click that changed anything, with the wasted ones after it. */
  boolean undo() {
    if (!canUndo()) {
      return false;
    }
    LoggedClick last = log.stepBack();
    while (last.wasted()) {
      last = log.stepBack();
    }
    if (last.kind() == Click.Kind.FLAG) {
      board.cover().toggleFlag(last.index());
    } else {
      int before = uncoveredBefore.length() - 1;
      uncoveredBefore.clear(before);
      undoneMines = board.mines().orElseThrow();
      board.coverBackTo(before);
      undos += undos < Integer.MAX_VALUE ? 1 : 0;
    }
    return true;
  }

  int undos() {
    return undos;
  }

  void setUndos(int saved) {
    undos = saved;
  }

  boolean canRedo() {
    return log.next().isPresent();
  }

  boolean isNextWasted() {
    return log.next().filter(LoggedClick::wasted).isPresent();
  }

  @Nullable Minefield undoneMines() {
    return undoneMines;
  }

  List<Click> clicks() {
    return log.clicks(shape);
  }

  /** The clicks that stand, wasted ones too. */
  int count() {
    return log.count();
  }

  int wastedCount() {
    return log.wastedCount();
  }

  /** The time of the last click, or 0. */
  long lastMillis() {
    return log.millis();
  }

  /** The time for which the player has seen open cells, up to the last click. */
  long playingMillis() {
    return isCovered() ? 0 : log.millis() - firstRevealMillis;
  }

  private boolean isCovered() {
    return board.cover().uncoveredCount() == 0;
  }
}
