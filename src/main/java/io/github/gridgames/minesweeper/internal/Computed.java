package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Unmodifiable collections that make each item when it is asked for, as millions of them would fill
 * a heap. Their arguments must always give the same.
 */
public final class Computed {
  private Computed() {}

  public static <T> List<T> list(int size, IntFunction<T> items) {
    class Items extends AbstractList<T> implements RandomAccess {
      @Override
      public T get(int position) {
        return items.apply(Objects.checkIndex(position, size));
      }

      @Override
      public int size() {
        return size;
      }
    }
    return Collections.unmodifiableList(new Items());
  }

  /** A map in the set's order. */
  public static <T> Map<Cell, T> map(Set<Cell> cells, Function<Cell, T> values) {
    Set<Map.Entry<Cell, T>> entries =
        new AbstractSet<>() {
          @Override
          public Iterator<Map.Entry<Cell, T>> iterator() {
            return cells.stream().map(cell -> Map.entry(cell, values.apply(cell))).iterator();
          }

          @Override
          public int size() {
            return cells.size();
          }
        };
    return Collections.unmodifiableMap(
        new AbstractMap<>() {
          @Override
          public boolean containsKey(@Nullable Object key) {
            return cells.contains(key);
          }

          @Override
          public @Nullable T get(@Nullable Object key) {
            return key instanceof Cell cell && cells.contains(cell) ? values.apply(cell) : null;
          }

          @Override
          public Set<Entry<Cell, T>> entrySet() {
            return entries;
          }
        });
  }
}
