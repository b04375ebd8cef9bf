package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.tictactoe.internal.text.Place;
import io.github.gridgames.tictactoe.internal.text.SgfBoard;
import io.github.gridgames.tictactoe.internal.text.SgfGame;
import io.github.gridgames.tictactoe.internal.text.SgfNode;
import io.github.gridgames.tictactoe.internal.text.SgfProperties;
import io.github.gridgames.tictactoe.internal.text.SgfReader;
import io.github.gridgames.tictactoe.internal.text.SgfTurn;
import io.github.gridgames.tictactoe.internal.text.SgfWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One node of a game record, which is a tree of moves with their notes: names, comments, labels and
 * variations. Reading SGF and writing it again keeps every node and every property. Black is X.
 *
 * <p>A record changes, and is for one thread at a time. Nothing here recurses, so a line may be as
 * long, and variations may nest as deep, as the limits of {@link #fromSgf} allow.
 */
public final class GameNode {
  /** Enough for {@link #add} to go on from where it was, in little memory. */
  private static final int MAX_KNOWN_TURNS = 1 << 14;

  /** What the nodes of one record share. */
  private static final class Tree {
    private final WinStrategy rules;
    private final Place place;
    private final GameNode root;
    private final IdentityHashMap<GameNode, SgfTurn> knownTurns = new IdentityHashMap<>(0);
    private @Nullable SgfBoard board;

    Tree(SgfNode root, WinStrategy rules, Place place) {
      this.rules = rules;
      this.place = place;
      this.root = new GameNode(this, null, root);
    }

    SgfBoard board() {
      return board != null ? board : readBoard();
    }

    SgfBoard readBoard() {
      board = SgfBoard.of(root.endOfMainLine().line());
      return board;
    }
  }

  private final Tree tree;
  private final int depth;
  private SgfNode node;
  private @Nullable GameNode parent;

  // The children are linked from the last to the first: a list for each node would double its size.
  private @Nullable GameNode lastChild;
  private @Nullable GameNode olderSibling;

  private GameNode(Tree tree, @Nullable GameNode parent, SgfNode node) {
    this.tree = tree;
    this.parent = parent;
    this.node = node;
    depth = parent == null ? 0 : parent.depth + 1;
  }

  /**
   * Reads every tree of an SGF text. No move is played, so an illegal one spoils only {@link
   * #toGame()} of its own variation. Time and memory grow in proportion to the text.
   *
   * @param text up to 67,108,864 characters, with up to 131,072 trees and 4,194,304 nodes in all
   * @param rules those that the games were played with, as files do not name them reliably
   * @return the root of each tree, and at least one
   * @throws UnreadableText if the text is damaged, is past a limit, or records another game
   */
  public static List<GameNode> fromSgf(CharSequence text, WinStrategy rules) {
    requireNonNull(rules, "rules");
    List<GameNode> roots =
        SgfReader.read(
            text,
            new SgfReader.Builder<GameNode>() {
              @Override
              public GameNode root(SgfNode node, Place place) {
                return new Tree(node, rules, place).root;
              }

              @Override
              public GameNode child(GameNode parent, SgfNode node) {
                return parent.append(node);
              }
            });
    roots.forEach(root -> root.tree.readBoard());
    return roots;
  }

  /**
   * Makes a record of one moment of a game.
   *
   * @param game any game
   * @return a root with the size, the start and the result, and below it a node for each move or
   *     pass
   * @throws IllegalArgumentException if the board has more than 52 cells a side
   */
  public static GameNode of(Game game) {
    List<SgfNode> line = SgfGame.lineOf(GameRecorder.recordOf(game));
    Tree tree = new Tree(line.get(0), game.rules(), Place.NOWHERE);
    tree.readBoard();
    GameNode last = tree.root;
    for (SgfNode node : line.subList(1, line.size())) {
      last = last.append(node);
    }
    return tree.root;
  }

  /**
   * Writes the whole record, whichever of its nodes this is.
   *
   * @return one SGF tree, to be stored as UTF-8
   * @throws IllegalArgumentException if it is past a limit of {@link #fromSgf}
   * @throws IllegalStateException if this node was removed from its record
   */
  public String toSgf() {
    requireInTree();
    return SgfWriter.write(tree.root, at -> at.node, GameNode::children);
  }

  /**
   * Plays the moves from the root to this node. The record's result, its {@code RE}, ends the game
   * only where the main line has no more moves. A renju foul as the last move becomes Black's
   * resignation.
   *
   * @return a new game
   * @throws IllegalArgumentException if a move or the start is illegal, or the result names another
   *     winner than the moves; an {@link UnreadableText} if that was read from a text
   * @throws IllegalStateException if this node was removed from its record
   */
  public Game toGame() {
    requireInTree();
    GameNode variation = this;
    while (variation.olderSibling == null && variation.parent != null) {
      variation = variation.parent;
    }
    GameNode next = firstChild();
    while (next != null && next.node.move().isEmpty()) {
      next = next.firstChild();
    }
    return play(line(), next == null ? variation.depth : depth + 1);
  }

  /** {@return the cell played; empty for a pass, a node of notes alone, and what is no point} */
  public Optional<Cell> move() {
    return node.move().flatMap(tree.board()::cellOf);
  }

  /**
   * Gives the properties by SGF's names, such as {@code C} for a comment and {@code PB} for Black's
   * name, unknown ones too. The values are unescaped, and their line breaks are {@code \n}.
   *
   * <p>To edit the node, put into the map or remove from it; the lists are immutable. It refuses
   * with {@link IllegalArgumentException} what could not be read again, such as a name in small
   * letters, an empty list or a second move. Text beyond ASCII gives the root {@code CA[UTF-8]}.
   *
   * @return a view of the properties, in their order
   */
  public Map<String, List<String>> properties() {
    return new SgfProperties(() -> node, this::edit);
  }

  /** {@return the nodes that follow, with the main line first, as an immutable snapshot} */
  public List<GameNode> children() {
    List<GameNode> children = new ArrayList<>();
    for (GameNode child = lastChild; child != null; child = child.olderSibling) {
      children.add(child);
    }
    Collections.reverse(children);
    return Collections.unmodifiableList(children);
  }

  /** {@return the node before this one; empty for a root, and for a node that was removed} */
  public Optional<GameNode> parent() {
    return Optional.ofNullable(parent);
  }

  /**
   * Adds a move for whoever has the turn here. It goes on with the main line if this node has no
   * child, and else begins a variation. It need not be legal.
   *
   * @param move where
   * @return the new node, which is this one's last child
   * @throws OutOfBounds if the cell is off the board
   */
  public GameNode add(Cell move) {
    requireNonNull(move, "move");
    return append(tree.board().nodeOf(turn().player(), move));
  }

  /**
   * Takes a child out of the record, with all that follows it.
   *
   * @param child one of {@link #children()}
   * @throws IllegalArgumentException if it is not
   */
  public void remove(GameNode child) {
    if (!isSame(requireNonNull(child, "child").parent)) {
      throw new IllegalArgumentException("The node " + child + " is no child of " + this);
    }
    if (child.isSame(lastChild)) {
      lastChild = child.olderSibling;
    }
    for (GameNode other = lastChild; other != null; other = other.olderSibling) {
      other.olderSibling =
          child.isSame(other.olderSibling) ? child.olderSibling : other.olderSibling;
    }
    child.parent = null;
    child.olderSibling = null;
  }

  /**
   * Within a record, a node equals only itself. Nodes of two records are equal if they stand in the
   * same place, and the records have equal rules and the same nodes with equal properties.
   */
  @Override
  public boolean equals(Object other) {
    return other instanceof GameNode that
        && (tree == that.tree
            ? isSame(that)
            : tree.rules.equals(that.tree.rules) && hasEqualTree(that));
  }

  /** Depends on the move and its number alone, so notes may change while a node is in a set. */
  @Override
  public int hashCode() {
    return 8191 * depth + move().hashCode();
  }

  /** Returns this node alone as SGF, such as {@code ;B[hh]C[The center.]}. */
  @Override
  public String toString() {
    return SgfWriter.append(new StringBuilder(), node).toString();
  }

  GameNode endOfMainLine() {
    GameNode end = this;
    for (GameNode next = this; next != null; next = next.firstChild()) {
      end = next;
    }
    return end;
  }

  private GameNode append(SgfNode next) {
    GameNode child = new GameNode(tree, this, next);
    child.olderSibling = lastChild;
    lastChild = child;
    return child;
  }

  private @Nullable GameNode firstChild() {
    GameNode child = lastChild;
    while (child != null && child.olderSibling != null) {
      child = child.olderSibling;
    }
    return child;
  }

  /** The nodes from the root to this one. */
  private List<SgfNode> line() {
    List<SgfNode> line = new ArrayList<>(depth + 1);
    for (GameNode at = this; at != null; at = at.parent) {
      line.add(at.node);
    }
    Collections.reverse(line);
    return line;
  }

  private Game play(List<SgfNode> line, int resultsFrom) {
    return SgfGame.play(
        line, resultsFrom, tree.board(), tree.rules, tree.place, GameRecorder.INSTANCE);
  }

  private SgfTurn turn() {
    IdentityHashMap<GameNode, SgfTurn> known = tree.knownTurns;
    SgfTurn turn = known.get(this);
    if (turn == null) {
      turn =
          Optional.ofNullable(known.get(parent))
              .flatMap(before -> before.after(node, tree.board()))
              .orElseGet(() -> SgfTurn.atEndOf(line(), line -> play(line, line.size())));
      if (known.size() == MAX_KNOWN_TURNS) {
        known.clear();
      }
      known.put(this, turn);
    }
    return turn;
  }

  private void edit(String name, SgfNode edited) {
    SgfNode before = node;
    node = edited;
    if (SgfBoard.PROPERTIES.contains(name)) {
      try {
        tree.readBoard();
      } catch (IllegalArgumentException refused) {
        node = before;
        throw refused;
      }
    }
    if (SgfBoard.PROPERTIES.contains(name) || SgfGame.PROPERTIES.contains(name)) {
      tree.knownTurns.clear();
    }
    if (!name.equals("CA") && !edited.isAscii()) {
      tree.root.properties().putIfAbsent("CA", List.of(SgfWriter.CHARSET));
    }
  }

  /** Walks both records in step, and sees whether the two nodes are met together. */
  private boolean hasEqualTree(GameNode that) {
    Deque<GameNode> ours = new ArrayDeque<>(List.of(tree.root));
    Deque<GameNode> theirs = new ArrayDeque<>(List.of(that.tree.root));
    boolean met = false;
    while (!ours.isEmpty() && ours.size() == theirs.size()) {
      GameNode our = ours.remove();
      GameNode their = theirs.remove();
      if (!our.node.toMap().equals(their.node.toMap())) {
        return false;
      }
      met |= isSame(our) && that.isSame(their);
      ours.addAll(our.children());
      theirs.addAll(their.children());
    }
    return met && ours.size() == theirs.size();
  }

  private void requireInTree() {
    GameNode top = this;
    while (top.parent != null) {
      top = top.parent;
    }
    if (!top.isSame(tree.root)) {
      throw new IllegalStateException("The node " + this + " was removed from its record");
    }
  }

  @SuppressWarnings("ReferenceEquality") // Links join objects, not equal nodes.
  private boolean isSame(@Nullable GameNode other) {
    return this == other;
  }
}
