package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Writes a tree in SGF's syntax. */
public final class SgfWriter {
  /** What a record says of its text, which is the caller's to encode. */
  public static final String CHARSET = "UTF-8";

  private static final int NODES_A_LINE = 12;

  private SgfWriter() {}

  /** Takes the root of the caller's own nodes, and the ways to their properties and children. */
  public static <N> String write(
      N root, Function<N, SgfNode> properties, Function<N, List<N>> children) {
    StringBuilder out = new StringBuilder();
    Deque<Iterator<N>> branches = new ArrayDeque<>();
    branches.push(List.of(root).iterator());
    int nodes = 0;
    while (!branches.isEmpty()) {
      if (!branches.element().hasNext()) {
        branches.pop();
        out.append(branches.isEmpty() ? '\n' : ')');
        continue;
      }
      out.append(out.length() == 0 ? "(" : "\n(");
      List<N> next = List.of(branches.element().next());
      // The root, which says what the record is, has a line to itself.
      for (int inLine = nodes == 0 ? -1 : 0; next.size() == 1; inLine++) {
        out.append(
            nodes++ > 0 && inLine % NODES_A_LINE == 0 && out.charAt(out.length() - 1) != '('
                ? "\n"
                : "");
        append(out, properties.apply(next.get(0)));
        next = children.apply(next.get(0));
      }
      branches.push(next.iterator());
    }
    if (nodes > SgfReader.MAX_NODES) {
      throw new IllegalArgumentException(
          "An SGF text may hold at most " + SgfReader.MAX_NODES + " nodes, not " + nodes);
    }
    return Text.written(out, SgfReader.MAX_LENGTH, "An SGF text");
  }

  /** Writes one node, from its semicolon on. */
  public static StringBuilder append(StringBuilder out, SgfNode node) {
    out.append(';');
    node.toMap()
        .forEach(
            (name, values) -> {
              out.append(name);
              values.forEach(value -> appendValue(out, name, value));
            });
    return out;
  }

  private static void appendValue(StringBuilder out, String name, String value) {
    // These have two parts, so every colon but the one between the parts is escaped.
    int divider =
        switch (name) {
          case "LB", "FG" -> value.indexOf(':');
          case "AP" -> value.lastIndexOf(':');
          default -> -1;
        };
    out.append('[');
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      boolean special = c == ']' || c == '\\' || (c == ':' && divider >= 0 && i != divider);
      out.append(special ? "\\" : "").append(c);
    }
    out.append(']');
  }
}
