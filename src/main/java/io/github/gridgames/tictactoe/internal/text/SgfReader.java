package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** SGF's syntax: finds a text's trees and their nodes, whatever the properties mean. */
public final class SgfReader {
  static final int MAX_LENGTH = 1 << 26;
  static final int MAX_NODES = 1 << 22;

  /** A tree can be three characters long, and its game takes a kilobyte. */
  private static final int MAX_TREES = 1 << 17;

  /**
   * Makes the caller's own nodes.
   *
   * @param <N> their type
   */
  public interface Builder<N> {
    N root(SgfNode node, Place tree);

    /** Adds a child after those that the parent has. */
    N child(N parent, SgfNode node);
  }

  private static final Builder<Boolean> NO_NODES =
      new Builder<>() {
        @Override
        public Boolean root(SgfNode node, Place tree) {
          return true;
        }

        @Override
        public Boolean child(Boolean parent, SgfNode node) {
          return true;
        }
      };

  private final Text text;
  private final SgfScanner scanner;
  private int nodes;

  private SgfReader(Text text) {
    this.text = text;
    scanner = new SgfScanner(text, 0);
  }

  /** The root of each tree, and at least one. */
  public static <N> List<N> read(CharSequence source, Builder<N> builder) {
    Text text = new Text(source, MAX_LENGTH);
    // A dry run refuses a text that is damaged or too large before its nodes take any memory.
    new SgfReader(text).readTrees(NO_NODES);
    return new SgfReader(text).readTrees(builder);
  }

  private <N> List<N> readTrees(Builder<N> builder) {
    List<N> roots = new ArrayList<>();
    while (scanner.findTree()) {
      if (roots.size() == MAX_TREES) {
        throw scanner.error("a text may hold at most " + MAX_TREES + " games");
      }
      roots.add(readTree(builder));
    }
    if (roots.isEmpty()) {
      throw new Words(text).unexpected("an SGF game, which begins '(;'");
    }
    return List.copyOf(roots);
  }

  private <N> N readTree(Builder<N> builder) {
    Place tree = new Place(text, scanner.offset());
    scanner.accept('(');
    Iterator<SgfNode> first = readNodes(/* isRoot= */ true).iterator();
    N root = builder.root(first.next(), tree);
    N last = append(builder, root, first);
    Deque<N> branchPoints = new ArrayDeque<>();
    while (true) {
      if (scanner.accept('(')) {
        branchPoints.push(last);
        if (branchPoints.size() > MAX_NODES) {
          throw scanner.error("variations may nest at most " + MAX_NODES + " deep");
        }
      } else if (!scanner.accept(')')) {
        last = append(builder, last, readNodes(/* isRoot= */ false).iterator());
      } else if (branchPoints.isEmpty()) {
        return root;
      } else {
        last = branchPoints.pop();
      }
    }
  }

  private static <N> N append(Builder<N> builder, N parent, Iterator<SgfNode> line) {
    N last = parent;
    while (line.hasNext()) {
      last = builder.child(last, line.next());
    }
    return last;
  }

  /**
   * Reads a node. Some programs write a whole game into one: then each move begins a node of its
   * own, and a root keeps only what comes before the first.
   */
  private List<SgfNode> readNodes(boolean isRoot) {
    scanner.accept(';');
    List<SgfNode> line = new ArrayList<>(1);
    int from = scanner.offset();
    int firstMove = -1;
    int values = 0;
    while (scanner.isAtProperty()) {
      int start = scanner.offset();
      boolean isMove = SgfValue.isMove(scanner.readName());
      if (isMove && firstMove >= 0) {
        if (isRoot && line.isEmpty()) {
          line.add(node(from, firstMove));
          from = firstMove;
        }
        line.add(node(from, start));
        from = start;
        values = 0;
      } else if (isMove) {
        firstMove = start;
      }
      values += scanner.skipValues();
      if (values > SgfNode.MAX_VALUES) {
        throw text.error(start, "a node may hold at most " + SgfNode.MAX_VALUES + " values");
      }
    }
    line.add(node(from, scanner.offset()));
    return line;
  }

  private SgfNode node(int from, int to) {
    if (++nodes > MAX_NODES) {
      throw text.error(from, "a text may hold at most " + MAX_NODES + " nodes");
    }
    return from == to ? List::of : () -> new SgfScanner(text, from).readValuesUpTo(to);
  }
}
