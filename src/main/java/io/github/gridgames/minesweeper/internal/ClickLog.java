package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A game's clicks, with a place in them that undo and redo move. A click is two numbers of seven
 * bits a byte, what it did and the time since the last, so most take four bytes. Not thread-safe.
 */
public final class ClickLog {
  private static final List<Click.Kind> KINDS = List.of(Click.Kind.values());
  private static final int KIND_SHIFT = 1;
  private static final int KIND_MASK = 3;
  private static final int INDEX_SHIFT = 3;
  private static final int BITS_PER_BYTE = 7;
  private static final int MORE = 0x80;

  /**
   * A click, as the rules see it.
   *
   * @param kind what
   * @param index the cell's row-major index
   * @param wasted whether it changed nothing
   */
  public record LoggedClick(Click.Kind kind, int index, boolean wasted) {
    private static LoggedClick unpack(int code) {
      return new LoggedClick(
          KINDS.get((code >>> KIND_SHIFT) & KIND_MASK), code >>> INDEX_SHIFT, code % 2 == 1);
    }

    private int pack() {
      return (index << INDEX_SHIFT) | (KINDS.indexOf(kind) << KIND_SHIFT) | (wasted ? 1 : 0);
    }
  }

  private byte[] bytes = new byte[64];

  /** The clicks that stand end here, and those that were undone go on to {@link #end}. */
  private int place;

  private int end;
  private int count;
  private int wastedCount;
  private long millis;

  /** Puts a click, no earlier than {@link #millis}, in place of all that were undone. */
  public void setNext(LoggedClick entry, long time) {
    end = place;
    append(entry.pack());
    append(time - millis);
  }

  /** The click that {@link #stepForward} would pass, if there is one. */
  public Optional<LoggedClick> next() {
    return place == end ? Optional.empty() : Optional.of(LoggedClick.unpack((int) numberAt(place)));
  }

  public LoggedClick stepForward() {
    LoggedClick entry = next().orElseThrow();
    place = after(place);
    millis += numberAt(place);
    place = after(place);
    tally(entry, 1);
    return entry;
  }

  public LoggedClick stepBack() {
    place = before(place);
    millis -= numberAt(place);
    place = before(place);
    LoggedClick entry = next().orElseThrow();
    tally(entry, -1);
    return entry;
  }

  /** The clicks that stand, wasted ones too. */
  public int count() {
    return count;
  }

  public int wastedCount() {
    return wastedCount;
  }

  /** The time of the last click that stands, or 0. */
  public long millis() {
    return millis;
  }

  /** An unmodifiable copy of the clicks that stand, which makes each when it is asked for. */
  public List<Click> clicks(Shape shape) {
    int[] codes = new int[count];
    long[] times = new long[count];
    for (int i = 0, at = 0; i < count; i++) {
      codes[i] = (int) numberAt(at);
      at = after(at);
      times[i] = numberAt(at) + (i == 0 ? 0 : times[i - 1]);
      at = after(at);
    }
    return ComputedList.of(
        count,
        i -> {
          LoggedClick entry = LoggedClick.unpack(codes[i]);
          return new Click(entry.kind(), shape.cellAt(entry.index()), times[i]);
        });
  }

  private void tally(LoggedClick entry, int change) {
    count += change;
    wastedCount += entry.wasted() ? change : 0;
  }

  private void append(long number) {
    long rest = number;
    do {
      if (end == bytes.length) {
        bytes = Arrays.copyOf(bytes, end + end / 2);
      }
      bytes[end++] = (byte) (rest < MORE ? rest : rest | MORE);
      rest >>>= BITS_PER_BYTE;
    } while (rest > 0);
  }

  private long numberAt(int start) {
    long number = 0;
    for (int at = after(start) - 1; at >= start; at--) {
      number = (number << BITS_PER_BYTE) | (bytes[at] & (MORE - 1));
    }
    return number;
  }

  /** Where the next number begins. */
  private int after(int start) {
    int at = start;
    while ((bytes[at] & MORE) != 0) {
      at++;
    }
    return at + 1;
  }

  /** Where the previous number begins. */
  private int before(int start) {
    int at = start - 1;
    while (at > 0 && (bytes[at - 1] & MORE) != 0) {
      at--;
    }
    return at;
  }
}
