package io.github.gridgames.tictactoe.internal.text;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The properties of one node. Immutable. One that was read is only a place in its text, which is
 * read again on each call, so a tree takes the same small room for every node.
 */
@FunctionalInterface
public interface SgfNode {
  int MAX_VALUES = 1 << 16;

  /** In the order written. */
  List<SgfValue> values();

  /** The values by name; a name that is repeated has all of its values. */
  default Map<String, List<String>> toMap() {
    Map<String, List<String>> map = new LinkedHashMap<>();
    for (SgfValue value : values()) {
      map.computeIfAbsent(value.name(), name -> new ArrayList<>()).add(value.text());
    }
    map.replaceAll((name, texts) -> List.copyOf(texts));
    return map;
  }

  /** Its move or pass. */
  default Optional<SgfValue> move() {
    return values().stream().filter(value -> SgfValue.isMove(value.name())).findFirst();
  }

  default boolean isAscii() {
    return values().stream().allMatch(value -> value.text().chars().allMatch(c -> c < 0x80));
  }

  /** A node in which these texts replace the property's own. With none, the property is gone. */
  default SgfNode with(String name, List<String> texts) {
    List<SgfValue> values = new ArrayList<>(values());
    int place = 0;
    while (place < values.size() && !values.get(place).name().equals(name)) {
      place++;
    }
    values.removeIf(value -> value.name().equals(name));
    values.addAll(place, texts.stream().map(text -> new SgfValue(name, text)).collect(toList()));
    List<SgfValue> fixed = List.copyOf(values);
    return () -> fixed;
  }
}
