package io.github.gridgames.tictactoe.internal.text;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * SGF's syntax: finds a text's trees and their nodes, whatever the properties mean.
 *
 * @param <N> the type of the caller's own nodes
 */
public final class SgfReader<N> {
  static final int MAX_LENGTH = 1 << 26;
  static final int MAX_NODES = 1 << 22;

  /** A tree can be three characters long, and its game takes a kilobyte. */
  private static final int MAX_TREES = 1 << 17;

  private final Text text;
  private final SgfScanner scanner;
  private final BiFunction<SgfNode, Place, N> newRoot;
  private final BiFunction<N, SgfNode, N> newChild;
  private int nodes;
  private Place tree = Place.NOWHERE;
  private @Nullable N root;
  private @Nullable N last;

  private SgfReader(
      Text text,
      WinStrategy rules,
      BiFunction<SgfNode, Place, N> newRoot,
      BiFunction<N, SgfNode, N> newChild) {
    this.text = text;
    this.newRoot = newRoot;
    this.newChild = newChild;
    scanner = new SgfScanner(text, RuleDescriptor.of(rules).isConnect6());
  }

  /** Hands over the root of each tree as soon as that is whole. There is at least one. */
  public static <N> void read(
      CharSequence source,
      WinStrategy rules,
      BiFunction<SgfNode, Place, N> newRoot,
      BiFunction<N, SgfNode, N> newChild,
      Consumer<N> onTree) {
    Text text = new Text(source, MAX_LENGTH);
    // A dry run refuses a text that is damaged or too large before its nodes take any memory.
    new SgfReader<>(text, rules, (node, tree) -> tree, (tree, node) -> tree).readTrees(tree -> {});
    new SgfReader<>(text, rules, newRoot, newChild).readTrees(onTree);
  }

  private void readTrees(Consumer<N> onTree) {
    int trees = 0;
    while (scanner.findTree()) {
      if (++trees > MAX_TREES) {
        throw scanner.error("a text may hold at most " + MAX_TREES + " games");
      }
      onTree.accept(readTree());
    }
    if (trees == 0) {
      throw new Words(text).unexpected("an SGF game, which begins '(;'");
    }
  }

  private N readTree() {
    tree = new Place(text, scanner.offset());
    last = null;
    scanner.accept('(');
    readNode();
    Deque<N> branchPoints = new ArrayDeque<>();
    while (true) {
      if (scanner.accept('(')) {
        branchPoints.push(requireNonNull(last));
        if (branchPoints.size() > MAX_NODES) {
          throw scanner.error("variations may nest at most " + MAX_NODES + " deep");
        }
      } else if (!scanner.accept(')')) {
        readNode();
      } else if (branchPoints.isEmpty()) {
        return requireNonNull(root);
      } else {
        last = branchPoints.pop();
      }
    }
  }

  /**
   * Some programs write several moves into one node. Then each begins a node of its own, and a root
   * keeps only what comes before the first.
   */
  private void readNode() {
    scanner.accept(';');
    int from = scanner.offset();
    String openNameAtFrom = "";
    int firstMove = -1;
    int values = 0;
    while (!scanner.isAtEndOfNode()) {
      int start = scanner.offset();
      String openName = scanner.openName();
      boolean isMove = SgfValue.isMove(scanner.skipValue());
      if (isMove && firstMove >= 0) {
        if (last == null) {
          addNode(from, firstMove, "");
          from = firstMove;
        }
        addNode(from, start, openNameAtFrom);
        from = start;
        openNameAtFrom = openName;
        values = 0;
      } else if (isMove) {
        firstMove = start;
      }
      if (++values > SgfNode.MAX_VALUES) {
        throw text.error(from, "a node may hold at most " + SgfNode.MAX_VALUES + " values");
      }
    }
    addNode(from, scanner.offset(), openNameAtFrom);
  }

  private void addNode(int from, int to, String openName) {
    if (++nodes > MAX_NODES) {
      throw text.error(from, "a text may hold at most " + MAX_NODES + " nodes");
    }
    SgfNode node = from == to ? List::of : () -> scanner.valuesIn(from, to, openName);
    root = last == null ? newRoot.apply(node, tree) : root;
    last = last == null ? root : newChild.apply(last, node);
  }
}
