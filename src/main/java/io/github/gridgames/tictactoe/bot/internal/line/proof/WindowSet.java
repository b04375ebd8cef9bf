package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;

/**
 * One side's windows at one ply of a {@link MakerBreakerSearch}: sets of cells, of which it must
 * fill one to win. None holds another, as the smaller would be filled first. Reused from node to
 * node.
 */
final class WindowSet {
  private final long[] windows;
  private int size;

  WindowSet(int capacity) {
    windows = new long[capacity];
  }

  static WindowSet of(long[] all) {
    WindowSet set = new WindowSet(all.length);
    for (long window : all) {
      if (Arrays.stream(all).noneMatch(other -> other != window && (other & ~window) == 0)) {
        set.windows[set.size++] = window;
      }
    }
    return set;
  }

  int size() {
    return size;
  }

  long get(int index) {
    return windows[index];
  }

  /** Becomes what is left of a side's windows when the other side takes the cells. */
  void setBlocked(WindowSet before, long cells) {
    int kept = 0;
    for (int i = 0; i < before.size; i++) {
      windows[kept] = before.windows[i];
      kept += (before.windows[i] & cells) == 0 ? 1 : 0;
    }
    size = kept;
  }

  /** Becomes what is left of a side's windows when it takes the cell itself. */
  void setAdvanced(WindowSet before, long cell) {
    size = 0;
    for (int i = 0; i < before.size; i++) {
      if ((before.windows[i] & cell) != 0) {
        windows[size++] = before.windows[i] ^ cell;
      }
    }
    int shrunk = size;
    for (int i = 0; i < before.size; i++) {
      long window = before.windows[i];
      if ((window & cell) == 0 && !holdsOneOfFirst(shrunk, window)) {
        windows[size++] = window;
      }
    }
  }

  private boolean holdsOneOfFirst(int count, long window) {
    for (int i = 0; i < count; i++) {
      if ((windows[i] & ~window) == 0) {
        return true;
      }
    }
    return false;
  }

  /** The cells that fill a window at once. */
  long completions() {
    long cells = 0;
    for (int i = 0; i < size; i++) {
      cells |= (windows[i] & (windows[i] - 1)) == 0 ? windows[i] : 0;
    }
    return cells;
  }

  /** The cells of two windows that one move would both leave a cell short; 0 if there are none. */
  long fork() {
    long seen = 0;
    for (int i = 0; i < size; i++) {
      if (Long.bitCount(windows[i]) == 2) {
        for (int j = 0; (seen & windows[i]) != 0; j++) {
          if (Long.bitCount(windows[j]) == 2 && (windows[j] & windows[i]) != 0) {
            return windows[i] | windows[j];
          }
        }
        seen |= windows[i];
      }
    }
    return 0;
  }

  long cells() {
    long cells = 0;
    for (int i = 0; i < size; i++) {
      cells |= windows[i];
    }
    return cells;
  }

  /** The same for the same windows in any order. */
  long key() {
    long key = 0;
    for (int i = 0; i < size; i++) {
      key += SplitMix.hash(windows[i]);
    }
    return key;
  }
}
