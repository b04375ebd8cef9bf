package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search, for rules that have no few winning shapes. It backs proved wins and
 * losses up the tree, and shares what a move was worth by rapid action value estimation (RAVE). One
 * object serves one position. Not thread-safe.
 */
final class MonteCarloSearch {
  /** On a larger board it keeps to {@link #NEAR_CELLS} cells, those nearest the play. */
  private static final int MAX_CELLS = 400;

  private static final int NEAR_CELLS = 128;

  /** The visits after which a move's own games count as much as those that merely held it. */
  private static final double RAVE_EQUIVALENCE = 300;

  private static final double EXPLORATION = 0.15;
  private static final int VISITS_BEFORE_EXPANSION = 4;
  private static final int BYTES_PER_NODE = 56;

  /** A move, with the points that its player took after it, and after playing it at any time. */
  private static final class Node {
    private final int move;
    private int visits;
    private float points;
    private int raveVisits;
    private float ravePoints;

    /** Null until the game after this move is proved won, which takes {@link #plies} at most. */
    private @Nullable Mark winner;

    private int plies;
    private Node @Nullable [] children;

    Node(int move) {
      this.move = move;
    }

    double value() {
      double rave = (ravePoints + 0.5) / (raveVisits + 1);
      double weight = Math.sqrt(RAVE_EQUIVALENCE / (3 * visits + RAVE_EQUIVALENCE));
      return weight * rave + (1 - weight) * (visits == 0 ? rave : points / visits);
    }
  }

  private final MeteredRules rules;
  private final ProofSearch proofs;
  private final Playouts playouts;
  private final Map<Cell, Node> rootNodes = new HashMap<>();
  private final int[] cells;
  private long bytesLeft;

  MonteCarloSearch(MeteredRules rules, ProofSearch proofs, int[] order, long bytes, long seed) {
    this.rules = rules;
    this.proofs = proofs;
    cells = order.length <= MAX_CELLS ? order : Arrays.copyOf(order, NEAR_CELLS);
    playouts = new Playouts(rules, cells, seed);
    bytesLeft = bytes;
  }

  /** Plays so many more games, notes what they show, and puts the most played move first. */
  void deepen(RootMoves moves, long games) {
    List<RootMove> open = new ArrayList<>();
    for (int rank = 0; rank < moves.size() && open.size() < cells.length; rank++) {
      if (!moves.get(rank).isRefuted()) {
        open.add(moves.get(rank));
      }
    }
    Node root = new Node(MeteredRules.NO_MOVE);
    root.children = open.stream().map(this::nodeOf).toArray(Node[]::new);
    root.visits = Arrays.stream(root.children).mapToInt(node -> node.visits).sum();
    long key = rules.keyOf(moves.state());
    for (long i = 0; i < games && !open.isEmpty() && !rules.isSpent(); i++) {
      Node chosen = mostPromising(root, moves.state().turn());
      if (chosen.winner != null || root.visits++ == Integer.MAX_VALUE - 1) {
        break;
      }
      visit(root, chosen, moves.state(), key, 1);
    }
    open.forEach(move -> report(move, moves.state().turn()));
    moves.sort(Comparator.comparingInt(move -> move.isRefuted() ? 1 : -visitsOf(move)));
  }

  /** The points that a move seems to yield, by all games that held it. */
  double promiseOf(Cell move) {
    Node node = rootNodes.get(move);
    return node == null ? 0 : node.value();
  }

  private int visitsOf(RootMove move) {
    Node node = rootNodes.get(move.cell());
    return node == null ? 0 : node.visits;
  }

  private Node nodeOf(RootMove move) {
    return rootNodes.computeIfAbsent(move.cell(), cell -> new Node(rules.indexOf(cell)));
  }

  private void report(RootMove move, Mark mover) {
    Node node = nodeOf(move);
    if (node.winner == mover) {
      move.proveAtLeast(Scores.winAt(node.plies));
    } else if (node.winner != null) {
      move.proveAtMost(-Scores.winAt(node.plies));
    } else if (node.visits > 0) {
      move.setEstimate(Scores.ofPoints((node.points + node.value()) / (node.visits + 1)));
      List<Cell> line = new ArrayList<>();
      for (Node on = node; on != null && on.visits > 0; on = mostVisited(on.children)) {
        line.add(rules.cellAt(on.move));
      }
      move.setLine(line);
    }
  }

  private static @Nullable Node mostVisited(Node @Nullable [] nodes) {
    return nodes == null
        ? null
        : Collections.max(Arrays.asList(nodes), Comparator.comparingInt(node -> node.visits));
  }

  /** Plays a game on through one child, credits it and its siblings, and returns X's points. */
  private float visit(Node parent, Node node, InProgress state, long key, int ply) {
    long time = playouts.note(state.turn(), node.move);
    GameState next = rules.play(state, node.move);
    settleIfWon(node, next);
    float ofX;
    if (next instanceof InProgress on && isReady(node, on, ply)) {
      ofX = descend(node, on, rules.keyAfter(key, state, node.move, on), ply);
    } else {
      ofX = playouts.pointsOfX(next);
    }
    if (rules.isSpent()) {
      return ofX;
    }
    float points = state.turn() == Mark.X ? ofX : 1 - ofX;
    node.visits++;
    node.points += points;
    for (Node sibling : Objects.requireNonNull(parent.children)) {
      if (playouts.wasPlayedSince(state.turn(), sibling.move, time)) {
        sibling.raveVisits++;
        sibling.ravePoints += points;
      }
    }
    return ofX;
  }

  private float descend(Node node, InProgress state, long key, int ply) {
    Node chosen = mostPromising(node, state.turn());
    if (chosen.winner == null) {
      return visit(node, chosen, state, key, ply + 1);
    }
    Node[] children = Objects.requireNonNull(node.children);
    if (chosen.winner == state.turn() || children.length == state.legalMoves().size()) {
      node.winner = chosen.winner;
      node.plies = chosen.plies + 1;
      proofs.remember(key, chosen.winner, chosen.plies, chosen.move);
    }
    return chosen.winner == Mark.X ? 1 : 0;
  }

  /** Whether the node has children. It gets them once it has shown itself worth the memory. */
  private boolean isReady(Node node, InProgress state, int ply) {
    boolean due = node.visits >= VISITS_BEFORE_EXPANSION && ply < Scores.MAX_PLY / 2;
    if (node.children == null && due && bytesLeft > 0) {
      List<Node> children = new ArrayList<>();
      for (int move : cells.length == rules.size() ? rules.moves(state) : cells) {
        if (!rules.isSpent() && (cells.length == rules.size() || rules.allows(state, move))) {
          Node child = new Node(move);
          settleIfWon(child, rules.play(state, move));
          children.add(child);
        }
      }
      node.children = rules.isSpent() || children.isEmpty() ? null : children.toArray(new Node[0]);
      bytesLeft -= (long) BYTES_PER_NODE * children.size();
    }
    return node.children != null;
  }

  private static void settleIfWon(Node node, GameState next) {
    if (next instanceof Won won) {
      node.winner = won.winner();
      node.plies = 1;
    }
  }

  /** The fastest proved win; else the move most worth a game; else the slowest proved loss. */
  private static Node mostPromising(Node parent, Mark mover) {
    Node[] children = Objects.requireNonNull(parent.children);
    double spread = Math.sqrt(parent.visits) / 8;
    Node best = children[0];
    double bestValue = Double.NEGATIVE_INFINITY;
    for (Node child : children) {
      double value =
          child.winner == null
              ? child.value() + EXPLORATION * Math.sqrt(spread / (child.visits + 1))
              : (child.winner == mover ? 1 : -1) * Scores.winAt(child.plies);
      best = value > bestValue ? child : best;
      bestValue = Math.max(bestValue, value);
    }
    return best;
  }
}
