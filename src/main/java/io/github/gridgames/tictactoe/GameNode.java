package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.text.Place;
import io.github.gridgames.tictactoe.internal.text.SgfBoard;
import io.github.gridgames.tictactoe.internal.text.SgfGame;
import io.github.gridgames.tictactoe.internal.text.SgfNode;
import io.github.gridgames.tictactoe.internal.text.SgfProperties;
import io.github.gridgames.tictactoe.internal.text.SgfReader;
import io.github.gridgames.tictactoe.internal.text.SgfWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One node of a game record, which is a tree of moves with their notes: names, comments, labels and
 * variations. Reading SGF and writing it again loses no node and no text. Black is X.
 *
 * <p>A record changes, and is for one thread at a time. Nothing here recurses, so a line may be as
 * long, and variations may nest as deep, as the limits of {@link #fromSgf} allow.
 */
public final class GameNode {
  private static final int NO_RESULT = Integer.MAX_VALUE;

  /** What the nodes of one record share. */
  private static final class Tree {
    private final WinStrategy rules;
    private final Place place;
    private final GameRecorder recorder;
    private final GameNode root;
    private @Nullable SgfBoard board;

    // Lets add go on from where it was, without playing the whole line again.
    private @Nullable GameNode lastAsked;
    private @Nullable SgfGame lastGame;

    Tree(SgfNode root, WinStrategy rules, Place place, GameRecorder recorder) {
      this.rules = rules;
      this.place = place;
      this.recorder = recorder;
      this.root = new GameNode(this, null, root);
    }

    SgfBoard board() {
      return board != null ? board : readBoard();
    }

    @SuppressWarnings("ReferenceEquality") // An equal board may be the rules' own choice.
    SgfBoard readBoard() {
      Board usual = Answers.ask(rules::startingBoard);
      board =
          SgfBoard.of(root.endOfMainLine().line(), rules, usual == Board.CLASSIC ? null : usual);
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
   * #toGame()} of its own variation. The heap needs room for the text, and 80 bytes a node.
   *
   * @param text up to 67,108,864 characters, with up to 131,072 trees and 4,194,304 nodes in all
   * @param rules those that the games were played with, as files do not name them reliably
   * @return the root of each tree, and at least one
   * @throws UnreadableText if the text is damaged, is past a limit, or records another game
   */
  public static List<GameNode> fromSgf(CharSequence text, WinStrategy rules) {
    return readEach(text, rules, root -> root);
  }

  /** Converts each tree before it reads the next, so that the trees need not all fit the heap. */
  static <T> List<T> readEach(CharSequence text, WinStrategy rules, Function<GameNode, T> convert) {
    List<T> converted = new ArrayList<>();
    GameRecorder recorder = new GameRecorder();
    for (SgfReader reader = SgfReader.of(text, rules); reader.findTree(); ) {
      GameNode root =
          reader.readTree(
              (node, place) -> new Tree(node, rules, place, recorder).root, GameNode::append);
      root.tree.readBoard();
      converted.add(convert.apply(root));
    }
    return List.copyOf(converted);
  }

  /**
   * Makes a record of one moment of a game.
   *
   * @param game any game
   * @return a root with the size, the name of built-in rules, the start and the result, and below
   *     it a node for each move or pass
   * @throws IllegalArgumentException if the board has more than 52 cells a side
   */
  public static GameNode of(Game game) {
    List<SgfNode> line = SgfGame.lineOf(GameRecorder.recordOf(game));
    Tree tree = new Tree(line.get(0), game.rules(), Place.NOWHERE, new GameRecorder());
    GameNode last = tree.root;
    for (SgfNode node : line.subList(1, line.size())) {
      last = last.append(node);
    }
    return tree.root;
  }

  /**
   * Writes the whole record, whichever of its nodes this is.
   *
   * @return one SGF tree, to be stored as UTF-8; unless it is ASCII, it says so in {@code CA}
   * @throws IllegalArgumentException if it is past a limit of {@link #fromSgf}
   * @throws IllegalStateException if this node was removed from its record
   */
  public String toSgf() {
    requireInTree();
    return SgfWriter.write(tree.root, GameNode::mended, GameNode::children);
  }

  /**
   * Plays the moves from the root to this node. The record's result, its {@code RE}, ends the game
   * only where the main line has no more moves. A renju foul as the last move becomes Black's
   * resignation.
   *
   * @return a new game
   * @throws IllegalArgumentException if a move or the start is illegal, a later node changes the
   *     board or the turn, or the result contradicts the moves; an {@link UnreadableText} if that
   *     was read from a text
   * @throws IllegalStateException if this node was removed from its record
   */
  public Game toGame() {
    requireInTree();
    return play(nextMove() == null ? startOfVariation().depth : NO_RESULT).game();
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
   * with {@link IllegalArgumentException} what SGF has no place for, such as a name that is not in
   * capitals, an empty list or a second move. Several texts are joined where SGF allows one. An
   * edit that removes a move, or reopens a game that the moves had ended, drops the line's result.
   *
   * @return a view of the properties, in their order
   */
  public Map<String, List<String>> properties() {
    return new SgfProperties(this::mended, depth == 0, this::edit);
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
   * Adds a move for whoever has the turn here, by the rules or by {@code PL}. It goes on with the
   * main line if this node has no child, and else begins a variation. It need not be legal.
   *
   * @param move where
   * @return the new node, which is this one's last child
   * @throws OutOfBounds if the cell is off the board
   */
  public GameNode add(Cell move) {
    requireNonNull(move, "move");
    return append(tree.board().nodeOf(turn(), move));
  }

  /**
   * Takes a child out of the record, with all that follows it. If that changes the moves of the
   * line through this node, its result goes too.
   *
   * @param child one of {@link #children()}
   * @throws IllegalArgumentException if it is not
   */
  public void remove(GameNode child) {
    if (!isSame(requireNonNull(child, "child").parent)) {
      throw new IllegalArgumentException("The node " + child + " is no child of " + this);
    }
    GameNode followedBy = nextMove();
    lastChild = child.isSame(lastChild) ? child.olderSibling : lastChild;
    for (GameNode other = lastChild; other != null; other = other.olderSibling) {
      other.olderSibling =
          child.isSame(other.olderSibling) ? child.olderSibling : other.olderSibling;
    }
    child.parent = null;
    child.olderSibling = null;
    if (!Objects.equals(followedBy, nextMove())) {
      dropResult();
    }
  }

  /**
   * Within a record, a node equals only itself. Nodes of two records are equal if they stand in the
   * same place, and the records have equal rules and the same nodes with equal properties, but for
   * {@code CA}.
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
    return SgfWriter.append(new StringBuilder(), mended()).toString();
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

  /** The first node with a move or a pass on the line that goes on from here. */
  private @Nullable GameNode nextMove() {
    GameNode next = firstChild();
    while (next != null && next.node.move().isEmpty()) {
      next = next.firstChild();
    }
    return next;
  }

  private SgfNode mended() {
    return tree.board().withSgfPoint(node);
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

  /** Plays the line up to here. RE counts only in the nodes from the given depth on. */
  private SgfGame play(int resultsFrom) {
    SgfGame game = new SgfGame(tree.board(), tree.rules, tree.place, tree.recorder);
    List<SgfNode> line = line();
    for (int i = 0; i < line.size(); i++) {
      game.follow(line.get(i), i >= resultsFrom);
    }
    return game;
  }

  private boolean isPlayedOut() {
    try {
      return endOfMainLine().play(NO_RESULT).game().isOver();
    } catch (IllegalArgumentException illegal) {
      return false;
    }
  }

  /** The node at which this one's line branches off; the root for the main line. */
  private GameNode startOfVariation() {
    GameNode start = this;
    while (start.olderSibling == null && start.parent != null) {
      start = start.parent;
    }
    return start;
  }

  private void dropResult() {
    for (GameNode at = startOfVariation(); at != null; at = at.firstChild()) {
      at.properties().remove("RE");
    }
  }

  private Mark turn() {
    SgfGame game = tree.lastGame;
    if (game == null || !isSame(tree.lastAsked)) {
      boolean goesOn = parent != null && parent.isSame(tree.lastAsked);
      tree.lastAsked = null; // A user's rule may fail halfway.
      game = game != null && goesOn ? game.follow(node, false) : play(NO_RESULT);
      tree.lastAsked = this;
      tree.lastGame = game;
    }
    return game.turn();
  }

  private void edit(String name, SgfNode edited) {
    boolean changesGame = SgfBoard.PROPERTIES.contains(name) || SgfGame.PROPERTIES.contains(name);
    boolean wasPlayedOut = changesGame && isPlayedOut();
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
    tree.lastAsked = changesGame ? null : tree.lastAsked;
    boolean lostMove = before.move().isPresent() && edited.move().isEmpty();
    if (lostMove || (wasPlayedOut && !isPlayedOut())) {
      dropResult();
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
      Map<String, List<String>> butCharset = our.mended().with("CA", List.of()).toMap();
      if (!butCharset.equals(their.mended().with("CA", List.of()).toMap())) {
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
