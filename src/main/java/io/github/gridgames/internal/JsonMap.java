package io.github.gridgames.internal;

import io.github.gridgames.Cell;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Builds what a {@code toMap()} returns: an unmodifiable map, in the order of its keys' arrival, of
 * values that any JSON library can write. Not thread-safe.
 */
public final class JsonMap {
  private final Map<String, Object> entries = new LinkedHashMap<>();
  private final UnaryOperator<Object> others;

  public JsonMap() {
    this(UnaryOperator.identity());
  }

  /** The function makes plain any value of a kind that {@link #put} does not know. */
  public JsonMap(UnaryOperator<Object> others) {
    this.others = others;
  }

  /** Goes on from the entries of a supertype. */
  public JsonMap(Map<String, Object> first) {
    this();
    entries.putAll(first);
  }

  /**
   * Adds an entry. A cell becomes its row and column, an enum its name, a collection a list of such
   * values, and a map a map of them. An empty {@code Optional} is left out.
   */
  public JsonMap put(String key, Object value) {
    if (value instanceof Optional<?> optional) {
      optional.ifPresent(present -> put(key, present));
    } else {
      entries.put(key, plain(value));
    }
    return this;
  }

  /** Adds a diagram as a list of strings, one a row. */
  public JsonMap putRows(String key, String diagram) {
    return put(key, Arrays.asList(diagram.split("\n", -1)));
  }

  public Map<String, Object> build() {
    return Collections.unmodifiableMap(entries);
  }

  private Object plain(Object value) {
    if (value instanceof Cell cell) {
      return new JsonMap().put("row", cell.row()).put("col", cell.col()).build();
    }
    if (value instanceof Map<?, ?> map) {
      JsonMap nested = new JsonMap(others);
      map.forEach((key, item) -> nested.put(String.valueOf(plain(key)), item));
      return nested.build();
    }
    if (value instanceof Collection<?> items) {
      return List.of(items.stream().map(this::plain).toArray());
    }
    return value instanceof Enum<?> constant ? constant.name() : others.apply(value);
  }
}
