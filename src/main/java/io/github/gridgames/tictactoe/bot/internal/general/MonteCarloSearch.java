package io.github.gridgames.tictactoe.bot.internal.general;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Monte Carlo tree search over real states, led by priors as in PUCT. A {@link Judge} values the
 * positions at its edge. It backs proved wins and losses up, and keeps the part of its tree that
 * the game goes into. Not thread-safe.
 */
final class MonteCarloSearch {
  private static final double EXPLORATION = 0.6;

  /** A node keeps its state from so many visits on, which saves playing its move again. */
  private static final int VISITS_TO_KEEP_STATE = 8;

  /** Where all the likely moves lose, the rest are tried after so many visits, for a proof. */
  private static final int VISITS_TO_WIDEN = 400;

  private static final int BYTES_PER_STATE = 400;
  private static final int MAX_CHILDREN = 1024;

  private static final int MAX_PLY = Scores.MAX_PLY / 2;

  private final MeteredRules rules;
  private final ProofSearch proofs;
  private final Judge judge;
  private final InProgress start;
  private final int movesMade;
  private final long maxBytes;
  private final int stateBytes;
  private final Map<Integer, TreeNode> rootNodes = new HashMap<>();
  private long bytes;

  /** For one position, in which the side to move has made so many moves of its turn. */
  MonteCarloSearch(
      MeteredRules rules,
      ProofSearch proofs,
      Judge judge,
      InProgress start,
      int movesMade,
      long maxBytes) {
    this.rules = rules;
    this.proofs = proofs;
    this.judge = judge;
    this.start = start;
    this.movesMade = movesMade;
    this.maxBytes = maxBytes;
    // A state may hold a list of its legal moves.
    stateBytes = BYTES_PER_STATE + Integer.BYTES * rules.size();
  }

  /** Takes over what a search of an earlier position of the game has found out about this one. */
  void inherit(MonteCarloSearch earlier) {
    List<Cell> moves = start.moves();
    int known = earlier.start.moves().size();
    TreeNode node =
        known < moves.size() && earlier.judge.getClass() == judge.getClass()
            ? earlier.rootNodes.get(rules.indexOf(moves.get(known)))
            : null;
    for (int i = known + 1; i < moves.size() && node != null; i++) {
      int move = rules.indexOf(moves.get(i));
      Stream<TreeNode> children = node.children == null ? Stream.of() : Stream.of(node.children);
      node = children.filter(child -> child.move == move).findFirst().orElse(null);
    }
    if (node != null && node.children != null && Objects.equals(start, node.state)) {
      bytes = node.prune(0, stateBytes);
      Stream.of(node.children).forEach(child -> rootNodes.put(child.move, child));
    }
  }

  /**
   * Makes so many more visits to the first few moves that are not refuted. It notes what they show,
   * and puts first the move that is surest to be good.
   */
  void deepen(RootMoves moves, int width, IntUnaryOperator urgency, long visits) {
    List<RootMove> open = new ArrayList<>();
    List<TreeNode> nodes = new ArrayList<>();
    TreeNode root = new TreeNode(MeteredRules.NO_MOVE);
    for (int rank = 0; rank < moves.size() && open.size() < width; rank++) {
      if (!moves.get(rank).isRefuted()) {
        TreeNode node = rootNodes.computeIfAbsent(indexOf(moves.get(rank)), TreeNode::new);
        open.add(moves.get(rank));
        nodes.add(node);
        root.visits += node.visits;
      }
    }
    TreeNode.share(nodes, urgency);
    root.children = nodes.toArray(new TreeNode[0]);
    long key = rules.keyOf(start);
    long most = Math.min(visits, Integer.MAX_VALUE / 2 - root.visits);
    for (long i = 0; i < most && !open.isEmpty() && rules.meter().trySpend(1); i++) {
      TreeNode chosen = mostPromising(root, start.turn());
      if (chosen.winner != null) {
        break;
      }
      visit(root, chosen, start, key, movesMade, 1);
      root.visits++;
      makeRoom();
    }
    open.forEach(this::report);
    moves.sort(Comparator.comparingDouble(move -> -standingOf(move)));
  }

  /** The points that a move seems to yield. */
  double promiseOf(int move) {
    TreeNode node = rootNodes.get(move);
    return node == null ? 0 : node.value(0.5);
  }

  /** A value that few visits bear out counts for less. */
  private double standingOf(RootMove move) {
    TreeNode node = rootNodes.get(indexOf(move));
    if (move.isRefuted() || node == null || node.visits == 0) {
      return move.isRefuted() ? -3 : -2;
    }
    return node.value(0) - 1 / Math.sqrt(node.visits + 1);
  }

  private int indexOf(RootMove move) {
    return rules.indexOf(move.cell());
  }

  private void report(RootMove move) {
    TreeNode node = requireNonNull(rootNodes.get(indexOf(move)));
    if (node.winner == start.turn()) {
      move.proveAtLeast(Scores.winAt(node.plies));
    } else if (node.winner != null) {
      move.proveAtMost(-Scores.winAt(node.plies));
    } else if (node.visits > 0) {
      move.setEstimate(Scores.ofPoints((node.points + 0.5) / (node.visits + 1)));
      List<Cell> line = new ArrayList<>();
      for (TreeNode on = node; on != null; on = on.favorite()) {
        line.add(rules.cellAt(on.move));
      }
      move.setLine(line);
    }
  }

  /** Goes on through one child, credits it, and returns X's points. */
  private float visit(
      TreeNode parent, TreeNode node, InProgress state, long key, int made, int ply) {
    long ticket = judge.note(state.turn(), node.move);
    GameState next = node.state == null ? rules.play(state, node.move) : node.state;
    float ofX;
    if (next instanceof InProgress on) {
      int madeThen = on.turn() == state.turn() ? made + 1 : 0;
      ofX =
          grow(node, on, madeThen, ply)
              ? descend(node, on, rules.keyAfter(key, state, node.move, on), madeThen, ply)
              : judge.pointsOfX(on, madeThen);
    } else {
      node.leadsTo(next);
      ofX = Playouts.pointsOfX(next);
    }
    if (!rules.isSpent()) {
      float points = state.turn() == Mark.X ? ofX : 1 - ofX;
      node.visits++;
      node.points += points;
      judge.credit(requireNonNull(parent.children), state.turn(), ticket, points);
    }
    return ofX;
  }

  private float descend(TreeNode node, InProgress state, long key, int made, int ply) {
    TreeNode chosen = mostPromising(node, state.turn());
    if (chosen.winner == null) {
      float ofX = visit(node, chosen, state, key, made, ply + 1);
      if (chosen.winner != state.turn()) {
        return ofX;
      }
    }
    Mark winner = requireNonNull(chosen.winner);
    if (winner == state.turn() || node.complete) {
      node.winner = winner;
      node.plies = (short) (chosen.plies + 1);
      proofs.remember(key, winner, chosen.plies, chosen.move);
    } else if (node.visits >= VISITS_TO_WIDEN && rules.size() <= MAX_CHILDREN) {
      int[] moves = rules.moves(state);
      List<TreeNode> all = TreeNode.forMoves(moves, move -> 0);
      for (TreeNode lost : requireNonNull(node.children)) {
        all.replaceAll(child -> child.move == lost.move ? lost : child);
      }
      adopt(node, all, moves);
    }
    return winner == Mark.X ? 1 : 0;
  }

  /** Gives a node what it has earned, and returns whether it has children. */
  private boolean grow(TreeNode node, InProgress state, int made, int ply) {
    if (node.children == null && node.visits >= judge.patience() && ply < MAX_PLY) {
      int[] moves = rules.moves(state);
      adopt(node, judge.childrenOf(state, moves, made), moves);
    }
    if (node.state == null && node.children != null && node.visits >= VISITS_TO_KEEP_STATE) {
      node.state = state;
      bytes += stateBytes;
    }
    return node.children != null;
  }

  private void adopt(TreeNode node, List<TreeNode> children, int[] legalMoves) {
    if (!rules.isSpent() && !children.isEmpty()) {
      bytes -= node.bytes(stateBytes);
      node.children = children.toArray(new TreeNode[0]);
      node.complete = children.size() == legalMoves.length;
      bytes += node.bytes(stateBytes);
    }
  }

  /** A full tree gives up its least visited parts, until half of the memory is free. */
  private void makeRoom() {
    for (long least = 2, limit = maxBytes; bytes > Math.max(0, limit); least *= 2) {
      limit = maxBytes / 2;
      bytes = 0;
      for (TreeNode node : rootNodes.values()) {
        bytes += node.prune((int) Math.min(Integer.MAX_VALUE, least), stateBytes);
      }
    }
  }

  /** The fastest proved win; else the move most worth a visit; else the slowest proved loss. */
  private static TreeNode mostPromising(TreeNode parent, Mark mover) {
    TreeNode[] children = requireNonNull(parent.children);
    double points = 0;
    int visits = 0;
    for (TreeNode child : children) {
      points += child.points;
      visits += child.visits;
    }
    double usual = visits == 0 ? 0.5 : points / visits;
    double curiosity = EXPLORATION * Math.sqrt(parent.visits + 1);
    TreeNode best = children[0];
    double bestValue = Double.NEGATIVE_INFINITY;
    for (TreeNode child : children) {
      double value =
          child.winner == null
              ? child.value(usual) + curiosity * child.prior / (child.visits + 1)
              : (child.winner == mover ? 1 : -1) * Scores.winAt(child.plies);
      best = value > bestValue ? child : best;
      bestValue = Math.max(bestValue, value);
    }
    return best;
  }
}
