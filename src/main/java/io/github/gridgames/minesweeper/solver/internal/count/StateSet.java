package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;

/** Numbers distinct states, each a fixed count of longs, in the order first seen. */
final class StateSet {
  private static final int FIRST_CAPACITY = 8;

  private final int words;
  private long[] states;
  private int[] numberPlusOne = new int[2 * FIRST_CAPACITY];
  private int size;

  StateSet(int words) {
    this.words = words;
    states = new long[words * FIRST_CAPACITY];
  }

  int size() {
    return size;
  }

  void copy(int number, long[] into) {
    System.arraycopy(states, number * words, into, 0, words);
  }

  /** Adds the state if it is new. */
  int numberOf(long[] state) {
    int slot = slotOf(state, 0);
    if (numberPlusOne[slot] > 0) {
      return numberPlusOne[slot] - 1;
    }
    System.arraycopy(state, 0, states, size * words, words);
    numberPlusOne[slot] = ++size;
    if (size * words == states.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * states.length);
    numberPlusOne = new int[2 * numberPlusOne.length];
    for (int number = 0; number < size; number++) {
      numberPlusOne[slotOf(states, number * words)] = number + 1;
    }
  }

  private int slotOf(long[] source, int from) {
    long hash = 0;
    for (int word = 0; word < words; word++) {
      hash = (hash + source[from + word]) * SplitMix.GAMMA;
    }
    int mask = numberPlusOne.length - 1;
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
    while (numberPlusOne[slot] > 0 && !matches(numberPlusOne[slot] - 1, source, from)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean matches(int number, long[] source, int from) {
    for (int word = 0; word < words; word++) {
      if (states[number * words + word] != source[from + word]) {
        return false;
      }
    }
    return true;
  }
}
