package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RandomPlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search with random games, in which every move is credited with the result. It
 * needs no knowledge, and in games of connection it beats an alpha-beta without trained patterns.
 * Not thread-safe.
 */
final class MonteCarloSearch {
  /** A position gets children after so many games. */
  private static final int PATIENCE = 4;

  private final MeteredRules rules;
  private final InProgress start;
  private final RandomPlay random;
  private final Map<Cell, TreeNode> rootNodes = new HashMap<>();

  /** For each side and move, when it was last played, by a clock that counts all moves. */
  private final long[][] playedAt;

  private long time;
  private long bytesLeft;

  MonteCarloSearch(MeteredRules rules, InProgress start, long seed, long maxBytes) {
    this.rules = rules;
    this.start = start;
    random = new RandomPlay(rules, start, seed);
    playedAt = new long[2][rules.size()];
    bytesLeft = maxBytes;
  }

  /** Plays up to so many more games, and puts first the move that is surest to be good. */
  void deepen(RootMoves moves, long games) {
    TreeNode root = new TreeNode(NO_MOVE);
    List<TreeNode> open = new ArrayList<>();
    for (RootMove move : moves.first(random.cells().length)) {
      int index = rules.indexOf(move.cell());
      if (!move.isRefuted()) {
        open.add(rootNodes.computeIfAbsent(move.cell(), cell -> new TreeNode(index)));
        root.visits += open.get(open.size() - 1).visits;
      }
    }
    root.children = open;
    for (long left = games; left > 0 && !open.isEmpty() && rules.meter().trySpend(1); left--) {
      visit(root, start, 0);
      root.visits++;
    }
    for (RootMove move : moves) {
      TreeNode node = rootNodes.get(move.cell());
      if (node != null && node.visits > 0 && !move.isProved()) {
        move.setEstimate(Scores.ofPoints((node.points + 0.5) / (node.visits + 1)));
        List<Cell> line = new ArrayList<>();
        for (TreeNode on = node; on != null; on = on.favorite()) {
          line.add(rules.cellAt(on.move));
        }
        move.setLine(line);
      }
    }
    moves.sort(Comparator.comparingDouble(move -> -standingOf(move)));
  }

  /** The points that a move seems to yield. */
  double promiseOf(Cell move) {
    TreeNode node = rootNodes.get(move);
    return node == null ? 0 : node.value();
  }

  /** A value that few visits bear out counts for less. */
  private double standingOf(RootMove move) {
    TreeNode node = rootNodes.get(move.cell());
    if (move.isRefuted() || node == null) {
      return move.isRefuted() ? -3 : -2;
    }
    return node.value() - 1 / Math.sqrt(node.visits + 1);
  }

  /** Goes on through the most promising child, credits it, and returns X's points. */
  private float visit(TreeNode parent, InProgress state, int ply) {
    TreeNode node = parent.mostPromising();
    long[] ownMoves = playedAt[MeteredRules.sideOf(state.turn())];
    long now = ++time;
    ownMoves[node.move] = now;
    GameState next = rules.play(state, node.move);
    float ofX =
        next instanceof InProgress on && ply < Scores.MAX_PLY && grow(node, on)
            ? visit(node, on, ply + 1)
            : playOut(next);
    if (!rules.isSpent()) {
      float points = state.turn() == Mark.X ? ofX : 1 - ofX;
      node.visits++;
      node.points += points;
      for (TreeNode sibling : parent.children) {
        if (ownMoves[sibling.move] >= now) {
          sibling.wasPlayedLater(points);
        }
      }
    }
    return ofX;
  }

  /** Gives a node its children once it has earned them: the win if there is one, or else all. */
  private boolean grow(TreeNode node, InProgress state) {
    if (node.children.isEmpty() && node.visits >= PATIENCE && bytesLeft > 0) {
      List<TreeNode> children = new ArrayList<>();
      for (int move : random.cells()) {
        if (!rules.isSpent() && rules.allows(state, move)) {
          if (rules.play(state, move) instanceof Won won && won.winner() == state.turn()) {
            children = List.of(new TreeNode(move));
            break;
          }
          children.add(new TreeNode(move));
        }
      }
      bytesLeft -= (long) TreeNode.BYTES * children.size();
      node.children = rules.isSpent() ? List.of() : children;
    }
    return !node.children.isEmpty();
  }

  private float playOut(GameState from) {
    GameState state = from;
    int left = random.longestGame();
    while (state instanceof InProgress on && left-- > 0 && !rules.isSpent()) {
      int move = random.moveIn(on);
      state = rules.play(on, move);
      playedAt[MeteredRules.sideOf(on.turn())][move] = ++time;
    }
    return state instanceof Won won ? (won.winner() == Mark.X ? 1 : 0) : 0.5f;
  }

  /** A move in the tree. Points are those of the move's player. */
  private static final class TreeNode {
    static final int BYTES = 48;

    private static final double EXPLORATION = 0.6;

    /** The visits after which a move's own games count as much as those that merely held it. */
    private static final float RAVE_EQUIVALENCE = 200;

    final int move;
    int visits;
    double points;
    List<TreeNode> children = List.of();

    /** Rapid action value estimation (RAVE): the games in which its player made it at any time. */
    private int raveVisits;

    private float ravePoints;

    TreeNode(int move) {
      this.move = move;
    }

    void wasPlayedLater(float taken) {
      raveVisits++;
      ravePoints += taken;
    }

    /** The points that it seems to yield. */
    double value() {
      double rave = (ravePoints + 0.5) / (raveVisits + 1);
      double weight = Math.sqrt(RAVE_EQUIVALENCE / (3.0 * visits + RAVE_EQUIVALENCE));
      return visits == 0 ? rave : weight * rave + (1 - weight) * points / visits;
    }

    /** Its most visited child, if any has a visit. */
    @Nullable TreeNode favorite() {
      TreeNode best = null;
      for (TreeNode child : children) {
        best = child.visits > (best == null ? 0 : best.visits) ? child : best;
      }
      return best;
    }

    /** The child to try next: one that seems good, or has had few visits. */
    TreeNode mostPromising() {
      double curiosity = EXPLORATION * Math.sqrt(visits + 1) / children.size();
      TreeNode best = children.get(0);
      double bestValue = Double.NEGATIVE_INFINITY;
      for (TreeNode child : children) {
        double value = child.value() + curiosity / (child.visits + 1);
        best = value > bestValue ? child : best;
        bestValue = Math.max(bestValue, value);
      }
      return best;
    }
  }
}
