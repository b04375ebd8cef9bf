package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** SGF's syntax: finds a text's trees and their nodes, whatever they mean. Not thread-safe. */
public final class SgfReader {
  static final int MAX_LENGTH = 1 << 26;
  static final int MAX_NODES = 1 << 22;

  /** A tree can be three characters long, and its game takes a kilobyte. */
  private static final int MAX_TREES = 1 << 17;

  private final Text text;

  /** Whether one value may hold several moves, as Little Golem's W[k10j9] does. */
  private final boolean splitsTurns;

  private int offset;

  /** The property in whose value the offset is; empty between nodes. */
  private String name;

  private int nodes;

  private SgfReader(Text text, boolean splitsTurns, int offset, String name) {
    this.text = text;
    this.splitsTurns = splitsTurns;
    this.offset = offset;
    this.name = name;
  }

  /** A dry run refuses a text that is damaged or too large before its nodes take any memory. */
  public static SgfReader of(CharSequence source, WinStrategy rules) {
    boolean splitsTurns = RuleDescriptor.of(rules).isConnect6();
    Text text = new Text(source, MAX_LENGTH);
    SgfReader dryRun = new SgfReader(text, splitsTurns, 0, "");
    if (!dryRun.findTree()) {
      throw new Words(text).unexpected("an SGF game, which begins '(;'");
    }
    for (int trees = 1; dryRun.findTree(); trees++) {
      dryRun.checkLimit(trees, MAX_TREES, "games");
      dryRun.readTree((root, place) -> root, (parent, child) -> parent);
    }
    return new SgfReader(text, splitsTurns, 0, "");
  }

  /** Moves to the next tree, past any other text, and says whether there is one. */
  public boolean findTree() {
    for (; offset < text.length(); offset = Math.max(endOfName(offset), offset + 1)) {
      int first = has(offset, '(') ? text.skipBlanks(offset + 1) : offset;
      int end = endOfName(first);
      boolean isProperty = end > first && has(end, '[');
      if (has(offset, '(') && (isProperty || has(first, ';'))) {
        return true;
      } else if (isProperty && SgfValue.isMove(text.substring(first, end))) {
        throw text.error(offset, "a move outside the game's parentheses");
      }
    }
    return false;
  }

  /** Builds the tree that was found from the caller's own nodes, and returns its root. */
  public <N> N readTree(BiFunction<SgfNode, Place, N> newRoot, BiFunction<N, SgfNode, N> newChild) {
    Place place = new Place(text, offset++);
    N root = newRoot.apply(readNode(/* isRoot= */ true), place);
    Deque<N> branchPoints = new ArrayDeque<>(List.of(root));
    for (N last = root; !branchPoints.isEmpty(); ) {
      if (accept('(')) {
        checkLimit(branchPoints.size(), MAX_NODES, "variations within each other");
        branchPoints.push(last);
      } else if (accept(')')) {
        last = branchPoints.pop();
      } else {
        last = newChild.apply(last, readNode(/* isRoot= */ false));
      }
    }
    return root;
  }

  private SgfNode readNode(boolean isRoot) {
    int from = offset;
    String open = name.isEmpty() ? "" : name.intern(); // So that nodes share their B or W.
    readValues(isRoot);
    checkLimit(++nodes, MAX_NODES, "nodes");
    return () -> new SgfReader(text, splitsTurns, from, open).readValues(isRoot);
  }

  /**
   * Some programs write several moves into one node. Then each begins a node of its own, and a root
   * keeps only what comes before the first.
   */
  private List<SgfValue> readValues(boolean isRoot) {
    accept(';');
    int from = offset;
    name = name.isEmpty() ? enterValue() : name;
    List<SgfValue> values = new ArrayList<>(1);
    int move = -1;
    while (!name.isEmpty() && (move < 0 || !SgfValue.isMove(name))) {
      move = SgfValue.isMove(name) ? values.size() : move;
      values.add(readValue());
      if (values.size() > SgfNode.MAX_VALUES) {
        throw text.error(from, "a node may hold at most " + SgfNode.MAX_VALUES + " values");
      }
    }
    if (isRoot && !name.isEmpty()) {
      name = values.get(move).name();
      offset = values.get(move).place().offset();
      return values.subList(0, move);
    }
    return values;
  }

  /** Reads a value, or its first move if another follows, and goes on to the next. */
  private SgfValue readValue() {
    int start = offset;
    boolean splits = splitsTurns && SgfValue.isMove(name);
    boolean hasRow = false;
    while (!has(offset, ']')) {
      int at = has(offset, '\\') ? offset + 1 : offset;
      if (at >= text.length()) {
        throw text.error(start - 1, "this '[' is never closed; was the text cut short?");
      } else if (hasRow && Text.isLetter(text.charAt(at))) {
        return new SgfValue(name, text.substring(start, offset), new Place(text, start));
      }
      hasRow |= splits && Text.isDigit(text.charAt(at));
      offset = at + 1;
    }
    SgfValue value = new SgfValue(name, text.substring(start, offset++), new Place(text, start));
    name = enterValue();
    return value;
  }

  /** Moves past the node's next '[', and returns that value's name; empty at the node's end. */
  private String enterValue() {
    if ("();".indexOf(peek()) >= 0) {
      return "";
    }
    int start = offset;
    offset = endOfName(start);
    String written = text.substring(start, offset);
    if (peek() != '[' || (written.isEmpty() && name.isEmpty())) {
      String found = text.quote(start, start + Math.max(written.length(), 1));
      throw text.error(start, "expected a property such as B[hh], but found " + found);
    }
    offset++;
    return written.isEmpty() ? name : capitalsOf(written);
  }

  /** Old files pad a name with small letters, as in AddBlack. */
  private static String capitalsOf(String written) {
    String upper = written.toUpperCase(Locale.ROOT);
    String capitals = written.equals(upper) ? written : written.replaceAll("[a-z]", "");
    return capitals.isEmpty() ? upper : capitals;
  }

  private void checkLimit(int count, int limit, String what) {
    if (count > limit) {
      throw text.error(offset, "a text may hold at most " + limit + " " + what);
    }
  }

  private int endOfName(int start) {
    int end = start;
    while (end < text.length()
        && (Text.isLetter(text.charAt(end)) || Text.isDigit(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  /** Moves past the punctuation mark if it is next. */
  private boolean accept(char mark) {
    boolean found = name.isEmpty() && peek() == mark;
    offset += found ? 1 : 0;
    return found;
  }

  private boolean has(int at, char wanted) {
    return at < text.length() && text.charAt(at) == wanted;
  }

  /** Moves past blanks, inside a tree. */
  private char peek() {
    offset = text.skipBlanks(offset);
    if (offset == text.length()) {
      throw text.error(offset, "expected ')', but the text ends; was it cut short?");
    }
    return text.charAt(offset);
  }
}
