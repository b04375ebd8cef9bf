package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.minesweeper.internal.ClickLog;
import io.github.gridgames.minesweeper.internal.ClickLog.LoggedClick;
import io.github.gridgames.minesweeper.internal.Minefield;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The clicks on a board, with undo and redo. Mines that a placer moved are never moved back: they
 * fit every earlier view too, so each click shows again what it showed before. Not thread-safe.
 */
final class ClickHistory {
  private final MinesweeperBoard board;
  private final ClickLog log = new ClickLog();

  /** For each reveal or chord that stands, how many cells were uncovered before it. */
  private final BitSet uncoveredBefore = new BitSet();

  /** What the placer had laid, so that redoing the first reveal can bring it back. */
  private @Nullable Minefield undoneMines;

  private long firstRevealMillis;
  private int finalChanges;

  ClickHistory(MinesweeperBoard board) {
    this.board = board;
  }

  void checkTime(long millis) {
    if (millis < log.millis()) {
      throw new IllegalArgumentException(
          "A click at " + millis + " ms cannot follow one at " + log.millis() + " ms");
    }
  }

  /** Notes a click that the board is about to take. */
  void add(LoggedClick click, long millis) {
    log.add(click, millis);
    mark(click);
  }

  private void mark(LoggedClick click) {
    if (click.kind() != Click.Kind.FLAG && !click.wasted()) {
      firstRevealMillis = uncoveredBefore.isEmpty() ? log.millis() : firstRevealMillis;
      uncoveredBefore.set(board.cover().uncoveredCount());
    }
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
    }
    return true;
  }

  boolean canRedo() {
    return log.next().isPresent();
  }

  boolean redo() {
    if (!canRedo()) {
      return false;
    }
    LoggedClick next = log.stepForward();
    mark(next);
    if (next.kind() != Click.Kind.FLAG) {
      board.lay(requireNonNull(undoneMines));
    }
    board.apply(next.kind(), board.targetsOf(next.kind(), next.index()));
    while (log.next().filter(LoggedClick::wasted).isPresent()) {
      log.stepForward();
    }
    return true;
  }

  List<Click> clicks() {
    return log.clicks(board.source().shape());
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

  /** The time from the first click that uncovered anything to the last click. */
  long playingMillis() {
    return uncoveredBefore.isEmpty() ? 0 : log.millis() - firstRevealMillis;
  }
}
