package io.github.gridgames.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A list that refuses every change, even one that would do nothing, as the JDK's immutable lists
 * do. Rules read such lists at every move, where a wrapper would slow them down.
 */
public abstract class ReadOnlyList<T> extends AbstractList<T> implements RandomAccess {
  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private int position;

      @Override
      public boolean hasNext() {
        return position < size();
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(position++);
      }
    };
  }

  @Override
  @SuppressWarnings("unchecked") // The array holds this list's own elements.
  public ListIterator<T> listIterator(int position) {
    return Collections.unmodifiableList((List<T>) Arrays.asList(toArray())).listIterator(position);
  }

  @Override
  public boolean addAll(Collection<? extends T> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(int position, Collection<? extends T> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean remove(@Nullable Object item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeAll(Collection<?> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeIf(Predicate<? super T> test) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean retainAll(Collection<?> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void replaceAll(UnaryOperator<T> change) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void sort(@Nullable Comparator<? super T> order) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void clear() {
    throw new UnsupportedOperationException();
  }
}
