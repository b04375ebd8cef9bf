package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.Computed;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The clicks on a board, with undo and redo. A save can hold millions, so a click is one int, and a
 * time is kept only where it has moved on. Mines that a placer moved are never moved back: they fit
 * every earlier view too, so each click shows again what it showed before. Not thread-safe.
 */
final class ClickHistory {
  private static final List<Click.Kind> KINDS = List.of(Click.Kind.values());

  private final MinesweeperBoard board;

  /** Each click's cell and kind. The first {@link #count} stand, and the rest were undone. */
  private final IntList codes = new IntList();

  private final BitSet wasted = new BitSet();
  private final BitSet movesClock = new BitSet();

  /** For each reveal or chord that stands, how many cells were uncovered before it. */
  private final BitSet uncoveredBefore = new BitSet();

  /** The distinct times, from 0 up. That of the last click that stands is at {@link #timeIndex}. */
  private long[] times = {0, 0};

  /** The mines as they lay at the last undo, so that a redo need not ask the placer. */
  private @Nullable Layout undoneMines;

  /** Stays 0 where the game itself opened a layout's start. */
  private long firstRevealMillis;

  private int count;
  private int timeIndex;
  private int firstUndoable;
  private int undos;

  ClickHistory(MinesweeperBoard board, int undos) {
    this.board = board;
    this.undos = undos;
  }

  void checkTime(long millis) {
    if (millis < lastMillis()) {
      throw new IllegalArgumentException(
          "A click at " + millis + " ms cannot follow one at " + lastMillis() + " ms");
    }
  }

  /** Makes the click the one that {@link #stepForward} gives, and forgets those undone. */
  void setNext(Click click) {
    int cell = board.source().grid().indexOf(click.cell());
    codes.truncate(count);
    codes.add(cell * KINDS.size() + KINDS.indexOf(click.kind()));
    wasted.set(count, board.targetsOf(click.kind(), click.cell()).length == 0);
    movesClock.set(count, click.millis() > lastMillis());
    times = timeIndex + 1 < times.length ? times : Arrays.copyOf(times, times.length * 3 / 2);
    times[timeIndex + 1] = click.millis();
  }

  /** Moves past the next click, which the caller must now play on the board. */
  Click stepForward() {
    timeIndex += movesClock.get(count) ? 1 : 0;
    Click click = decode(codes.get(count), lastMillis());
    if (click.kind() != Click.Kind.FLAG && !wasted.get(count)) {
      int uncovered = board.uncoveredCount();
      firstRevealMillis = uncovered == 0 ? click.millis() : firstRevealMillis;
      uncoveredBefore.set(uncovered);
    }
    count++;
    return click;
  }

  /** From now on, the clicks so far cannot be undone. */
  void forbidUndo() {
    firstUndoable = count;
  }

  boolean canUndo() {
    return wasted.previousClearBit(count - 1) >= firstUndoable;
  }

  /** Takes back the last click that changed anything, with the wasted ones after it. */
  boolean undo() {
    if (!canUndo()) {
      return false;
    }
    do {
      timeIndex -= movesClock.get(--count) ? 1 : 0;
    } while (wasted.get(count));
    Click undone = decode(codes.get(count), lastMillis());
    if (undone.kind() == Click.Kind.FLAG) {
      board.toggleFlag(undone.cell());
    } else {
      int before = uncoveredBefore.length() - 1;
      uncoveredBefore.clear(before);
      undoneMines = board.layout().orElseThrow();
      board.coverBackTo(before);
      undos += undos < Integer.MAX_VALUE ? 1 : 0;
    }
    return true;
  }

  int undos() {
    return undos;
  }

  boolean canRedo() {
    return count < codes.size();
  }

  boolean isWasted(int position) {
    return position < codes.size() && wasted.get(position);
  }

  @Nullable Layout undoneMines() {
    return undoneMines;
  }

  /** An unmodifiable copy of the clicks that stand. */
  List<Click> clicks() {
    int[] copy = codes.toArray();
    long[] millis = new long[count];
    for (int i = 0, time = 0; i < count; i++) {
      time += movesClock.get(i) ? 1 : 0;
      millis[i] = times[time];
    }
    return Computed.list(count, i -> decode(copy[i], millis[i]));
  }

  private Click decode(int code, long millis) {
    return new Click(
        KINDS.get(code % KINDS.size()), board.source().grid().cellAt(code / KINDS.size()), millis);
  }

  /** The clicks that stand, wasted ones too. */
  int count() {
    return count;
  }

  int wastedCount() {
    return wasted.get(0, count).cardinality();
  }

  /** The time of the last click, or 0. */
  long lastMillis() {
    return times[timeIndex];
  }

  /** The time for which the player has seen open cells, up to the last click. */
  long playingMillis() {
    return board.uncoveredCount() == 0 ? 0 : lastMillis() - firstRevealMillis;
  }
}
