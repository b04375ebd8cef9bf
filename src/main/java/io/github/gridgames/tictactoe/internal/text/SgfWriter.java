package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes a tree in SGF's syntax. */
public final class SgfWriter {
  private static final int NODES_A_LINE = 12;

  private SgfWriter() {}

  /** Takes the root of the caller's own nodes, and the ways to their properties and children. */
  public static <N> String write(
      N root, Function<N, SgfNode> properties, Function<N, List<N>> children) {
    StringBuilder out = new StringBuilder();
    Deque<Iterator<N>> branches = new ArrayDeque<>();
    branches.push(List.of(root).iterator());
    Map<String, Integer> onPath = new HashMap<>();
    int nodes = 0;
    while (!branches.isEmpty()) {
      if (!branches.element().hasNext()) {
        branches.pop();
        onPath.values().removeIf(depth -> depth == branches.size());
        out.append(branches.isEmpty() ? '\n' : ')');
        continue;
      }
      out.append(out.length() == 0 ? "(" : "\n(");
      List<N> next = List.of(branches.element().next());
      // The root, which says what the record is, has a line to itself.
      for (int inLine = nodes == 0 ? -1 : 0; next.size() == 1; inLine++, nodes++) {
        out.append(inLine % NODES_A_LINE == 0 && out.charAt(out.length() - 1) != '(' ? "\n" : "");
        SgfNode node = properties.apply(next.get(0));
        append(out, withoutRepeats(node, /* isRoot= */ nodes == 0, onPath, branches.size()));
        next = children.apply(next.get(0));
      }
      branches.push(next.iterator());
    }
    if (nodes > SgfReader.MAX_NODES) {
      throw new IllegalArgumentException(
          "An SGF text may hold at most " + SgfReader.MAX_NODES + " nodes, not " + nodes);
    }
    // Without CA, other programs read Latin-1.
    if (out.chars().anyMatch(c -> c >= 0x80) && !properties.apply(root).toMap().containsKey("CA")) {
      out.insert("(;".length(), "CA[UTF-8]");
    }
    return Text.written(out, SgfReader.MAX_LENGTH, "An SGF text");
  }

  /** SGF allows some properties once on a path. The map has those so far, with their depths. */
  private static SgfNode withoutRepeats(
      SgfNode node, boolean isRoot, Map<String, Integer> onPath, int depth) {
    List<SgfValue> values = new ArrayList<>(node.values());
    values.removeIf(value -> value.name().equals("CA") && !isRoot);
    values.replaceAll(value -> onPath.containsKey(value.name()) ? value.asNote() : value);
    values.stream()
        .filter(value -> SgfValue.OF_THE_ROOT.contains(value.name()) || value.name().equals("RE"))
        .forEach(value -> onPath.put(value.name(), depth));
    return () -> values;
  }

  /** Writes one node, from its semicolon on. */
  public static StringBuilder append(StringBuilder out, SgfNode node) {
    out.append(';');
    for (List<SgfValue> same : node.byName().values()) {
      out.append(same.get(0).name());
      same.forEach(value -> out.append('[').append(value.escaped()).append(']'));
    }
    return out;
  }
}
