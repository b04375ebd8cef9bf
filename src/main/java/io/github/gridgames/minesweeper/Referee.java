package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.minesweeper.internal.ClickLog;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.Survey;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The classic rules over a board: the chord, the win, the loss, undo and redo. The state is derived
 * from the board, so the two cannot disagree. Not thread-safe.
 */
final class Referee {
  private final MinesweeperBoard board;
  private final ClickLog log = new ClickLog();

  /** For each reveal or chord that stands, how many cells were uncovered before it. */
  private final BitSet uncoveredBefore = new BitSet();

  /** What the placer had laid, so that redoing the first reveal can bring it back. */
  private @Nullable Minefield undoneMines;

  Referee(MinesweeperBoard board) {
    this.board = board;
  }

  /** Opens the start outside the history, so that it cannot be undone. */
  Referee(Minefield layout) {
    this(new MinesweeperBoard(layout));
    if (layout.hasStart()) {
      board.uncover(layout.start());
    }
  }

  MinesweeperBoard board() {
    return board;
  }

  MinesweeperState state() {
    if (board.hasExploded()) {
      return MinesweeperState.LOST;
    }
    if (board.uncoveredCount() == 0) {
      return MinesweeperState.NOT_STARTED;
    }
    return board.hiddenSafeCells() == 0 ? MinesweeperState.WON : MinesweeperState.IN_PROGRESS;
  }

  void checkNotOver() {
    if (state().isOver()) {
      throw GameOvers.wonOrLost(state() == MinesweeperState.WON);
    }
  }

  boolean needsMinesFor(Click.Kind kind, int index) {
    return kind == Click.Kind.REVEAL && board.needsMinesFor(index);
  }

  void checkTime(long millis) {
    if (millis < log.millis()) {
      throw new IllegalArgumentException(
          "A click at " + millis + " ms cannot follow one at " + log.millis() + " ms");
    }
  }

  /** Plays and records a click, and returns the safe cells that it opened. */
  List<Cell> apply(Click.Kind kind, int index, long millis, boolean keepIfWasted) {
    int before = board.uncoveredCount();
    boolean changed = change(kind, index);
    if (changed || keepIfWasted) {
      log.add(new ClickLog.Entry(kind, index, !changed), millis);
    }
    return board.openedSince(before);
  }

  private boolean change(Click.Kind kind, int index) {
    if (kind == Click.Kind.FLAG) {
      return board.toggleFlag(index);
    }
    int before = board.uncoveredCount();
    if (kind == Click.Kind.REVEAL) {
      board.uncover(index);
    } else {
      chord(index);
    }
    boolean changed = board.uncoveredCount() > before;
    uncoveredBefore.set(before, changed);
    return changed;
  }

  private void chord(int index) {
    int[] around = board.shape().neighbors(index);
    long flags = Arrays.stream(around).filter(cell -> board.face(cell) == Faces.FLAGGED).count();
    // Only an open cell's face is a number from 0 up.
    if (flags == board.face(index)) {
      board.uncover(around);
    }
  }

  boolean canUndo() {
    return log.count() > log.wastedCount();
  }

  /** Takes back the last click that changed anything, with the wasted ones after it. */
  boolean undo() {
    if (!canUndo()) {
      return false;
    }
    ClickLog.Entry last = log.stepBack();
    while (last.wasted()) {
      last = log.stepBack();
    }
    if (last.kind() == Click.Kind.FLAG) {
      board.toggleFlag(last.index());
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
    ClickLog.Entry next = log.stepForward();
    if (needsMinesFor(next.kind(), next.index())) {
      board.lay(requireNonNull(undoneMines));
    }
    change(next.kind(), next.index());
    while (log.next().filter(ClickLog.Entry::wasted).isPresent()) {
      log.stepForward();
    }
    return true;
  }

  /** The caller must not change it. */
  ClickLog log() {
    return log;
  }

  Statistics statistics() {
    Optional<Survey> survey = board.mines().map(Survey::new);
    return new Statistics(
        survey.map(Survey::threeBV).orElse(0),
        survey.map(mines -> mines.solvedThreeBV(cell -> board.face(cell) >= 0)).orElse(0),
        log.count(),
        log.wastedCount(),
        log.millis());
  }

  int remainingFlags() {
    return state() == MinesweeperState.WON ? 0 : board.mineCount() - board.flagCount();
  }

  Tile tile(Cell cell) {
    return Faces.tile(shownAt(board.shape().indexOf(cell), state()));
  }

  PlayerView view() {
    MinesweeperState state = state();
    short[] faces = board.faces();
    for (int index = 0; state.isOver() && index < faces.length; index++) {
      faces[index] = shownAt(index, state);
    }
    return board.viewOf(state, faces);
  }

  private short shownAt(int index, MinesweeperState state) {
    boolean knownMine = state.isOver() && board.mines().orElseThrow().isMine(index);
    return Faces.shown(board.face(index), knownMine, state);
  }
}
