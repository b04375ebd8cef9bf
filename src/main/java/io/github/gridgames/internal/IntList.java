package io.github.gridgames.internal;

import java.util.Arrays;

/** A growable list of ints, for queues and stacks too large or too hot to box. Not thread-safe. */
public final class IntList {
  private int[] values;
  private int size;

  public IntList() {
    this(16);
  }

  public IntList(int capacity) {
    values = new int[Math.max(1, capacity)];
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  public int get(int index) {
    return values[index];
  }

  public void set(int index, int value) {
    values[index] = value;
  }

  public int removeLast() {
    return values[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** The first position of the value, or -1. */
  public int indexOf(int value) {
    for (int i = 0; i < size; i++) {
      if (values[i] == value) {
        return i;
      }
    }
    return -1;
  }

  public boolean contains(int value) {
    return indexOf(value) >= 0;
  }

  public void clear() {
    size = 0;
  }

  /** Makes the list so long, and lends its array to a hot loop that fills it anew. */
  public int[] overwrite(int newSize) {
    values = values.length < newSize ? new int[newSize] : values;
    size = newSize;
    return values;
  }

  /** Drops all but the first {@code newSize} values. */
  public void truncate(int newSize) {
    size = newSize;
  }

  public int[] toArray() {
    return copyFrom(0);
  }

  /** The values from the given position to the end. */
  public int[] copyFrom(int position) {
    return Arrays.copyOfRange(values, position, size);
  }
}
