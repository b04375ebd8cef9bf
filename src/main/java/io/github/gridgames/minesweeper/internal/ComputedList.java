package io.github.gridgames.minesweeper.internal;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list that makes each item when it is asked for, as millions of them would fill a heap. */
public final class ComputedList<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> items;

  private ComputedList(int size, IntFunction<T> items) {
    this.size = size;
    this.items = items;
  }

  /** An unmodifiable list. The function must always give the same for a position. */
  public static <T> List<T> of(int size, IntFunction<T> items) {
    return Collections.unmodifiableList(new ComputedList<>(size, items));
  }

  @Override
  public T get(int position) {
    return items.apply(Objects.checkIndex(position, size));
  }

  @Override
  public int size() {
    return size;
  }
}
