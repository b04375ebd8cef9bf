package io.github.gridgames.tictactoe.internal.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The properties of one node. Immutable. A node that was read keeps only its place in the text, and
 * parses it on each call, so every node takes the same small room.
 */
@FunctionalInterface
public interface SgfNode {
  int MAX_VALUES = 1 << 16;

  /** In the order written. */
  List<SgfValue> values();

  /**
   * The values by name, with just one where SGF allows one. Texts are joined. Of other values the
   * last stays, and those that differ from it go into the comment.
   */
  default Map<String, List<SgfValue>> byName() {
    Map<String, List<SgfValue>> map = new LinkedHashMap<>();
    for (SgfValue value : values()) {
      List<SgfValue> same = map.computeIfAbsent(value.name(), name -> new ArrayList<>(1));
      boolean isTaken = !same.isEmpty() && SgfValue.SINGLES.contains(value.name());
      SgfValue earlier = isTaken ? same.remove(0) : null;
      if (earlier != null && !earlier.token().equals(value.token())) {
        map.computeIfAbsent("C", name -> new ArrayList<>()).add(earlier.asNote());
      }
      same.add(value);
    }
    map.replaceAll((name, same) -> same.size() == 1 ? same : joined(name, same));
    return map;
  }

  private static List<SgfValue> joined(String name, List<SgfValue> values) {
    boolean isText = SgfValue.TEXTS.contains(name);
    Stream<String> texts = values.stream().map(SgfValue::text).distinct();
    return isText || SgfValue.LINES.contains(name)
        ? List.of(SgfValue.of(name, texts.collect(joining(isText ? "\n" : ", "))))
        : values;
  }

  /** The texts of {@link #byName}, in immutable lists. */
  default Map<String, List<String>> toMap() {
    Map<String, List<String>> map = new LinkedHashMap<>();
    for (List<SgfValue> same : byName().values()) {
      map.put(same.get(0).name(), List.copyOf(same.stream().map(SgfValue::text).collect(toList())));
    }
    return map;
  }

  /** Its move or pass. */
  default Optional<SgfValue> move() {
    return values().stream().filter(value -> SgfValue.isMove(value.name())).findFirst();
  }

  /** A node in which these values replace the property's own. With none, the property is gone. */
  default SgfNode with(String name, List<SgfValue> values) {
    Map<String, List<SgfValue>> map = byName();
    map.put(name, values);
    List<SgfValue> all = map.values().stream().flatMap(List::stream).collect(toList());
    return () -> all;
  }
}
