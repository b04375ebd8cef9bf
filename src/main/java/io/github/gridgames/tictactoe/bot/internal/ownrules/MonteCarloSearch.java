package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search with rapid action value estimation (RAVE), for rules that have no shapes.
 * It plays random games among the cells nearest the play. Not thread-safe.
 */
final class MonteCarloSearch {
  private static final int MAX_CELLS = 128;

  /** The visits after which a move's own games count as much as those that merely held it. */
  private static final double RAVE_EQUIVALENCE = 300;

  private static final double EXPLORATION = 0.15;
  private static final int VISITS_BEFORE_EXPANSION = 4;
  private static final int BYTES_PER_NODE = 48;

  /** With fewer games than this, the order that was there is the better guide. */
  private static final int LEAST_GAMES = 30;

  /** A move, with the points that its player took after it, and after playing it at any time. */
  private static final class Node {
    private final int place;
    private int visits;
    private float points;
    private int raveVisits;
    private float ravePoints;
    private Node @Nullable [] children;

    Node(int place) {
      this.place = place;
    }

    double value(int parentVisits) {
      double rave = (ravePoints + 0.5) / (raveVisits + 1);
      double weight = Math.sqrt(RAVE_EQUIVALENCE / (3 * visits + RAVE_EQUIVALENCE));
      double own = visits == 0 ? rave : points / visits;
      return weight * rave
          + (1 - weight) * own
          + EXPLORATION * Math.sqrt(Math.sqrt(parentVisits) / (visits + 1) / 8);
    }
  }

  private final MeteredRules rules;
  private final Board start;
  private final Mark first;
  private final int[] cells;
  private final SplitMix random;

  /** In the game being played: the move on which each of the cells was taken, or -1. */
  private final int[] takenAt;

  private long bytesLeft;
  private Board board;
  private int ply;
  private Optional<Mark> winner = Optional.empty();

  MonteCarloSearch(MeteredRules rules, Request request, Choices choices, long bytes) {
    this.rules = rules;
    start = request.board();
    first = request.turn();
    RootMoves moves = choices.moves();
    IntStream unrefuted =
        IntStream.range(0, moves.size()).filter(rank -> !moves.isRefuted(rank)).map(moves::get);
    cells =
        IntStream.concat(unrefuted, Arrays.stream(choices.cells()))
            .distinct()
            .limit(MAX_CELLS)
            .toArray();
    random = new SplitMix(request.noise());
    takenAt = new int[cells.length];
    bytesLeft = bytes;
    board = start;
  }

  /** Puts the most played move first, and returns the points that it took. */
  double rank(RootMoves moves) {
    Node root = new Node(-1);
    Node[] choices =
        IntStream.range(0, cells.length)
            .filter(
                place ->
                    moves.rankOf(cells[place]) >= 0 && !moves.isRefuted(moves.rankOf(cells[place])))
            .mapToObj(Node::new)
            .toArray(Node[]::new);
    root.children = choices;
    while (choices.length > 0 && !rules.isSpent()) {
      board = start;
      ply = 0;
      winner = Optional.empty();
      Arrays.fill(takenAt, -1);
      descend(root);
      root.visits++;
    }
    if (root.visits < LEAST_GAMES) {
      return 0.5;
    }
    Node best = Collections.max(List.of(choices), Comparator.comparingInt(node -> node.visits));
    moves.prefer(moves.rankOf(cells[best.place]));
    return best.points / best.visits;
  }

  /** Plays a game on from the node's position, and credits the moves that could be made there. */
  private void descend(Node node) {
    if (node.children == null && node.visits >= VISITS_BEFORE_EXPANSION && bytesLeft > 0) {
      node.children =
          IntStream.range(0, cells.length)
              .filter(this::isLegal)
              .mapToObj(Node::new)
              .toArray(Node[]::new);
      bytesLeft -= (long) BYTES_PER_NODE * node.children.length;
    }
    Node[] children = node.children;
    if (children == null || children.length == 0) {
      playAtRandom();
      return;
    }
    int here = ply;
    Mark mover = mover();
    Node chosen = mostPromising(children, node.visits);
    play(chosen.place);
    if (winner.isEmpty()) {
      descend(chosen);
    }
    float points = winner.isEmpty() ? 0.5f : winner.get() == mover ? 1 : 0;
    chosen.visits++;
    chosen.points += points;
    for (Node child : children) {
      if (takenAt[child.place] >= here && (takenAt[child.place] - here) % 2 == 0) {
        child.raveVisits++;
        child.ravePoints += points;
      }
    }
  }

  private static Node mostPromising(Node[] children, int visits) {
    Node best = children[0];
    double bestValue = Double.NEGATIVE_INFINITY;
    for (Node child : children) {
      double value = child.value(visits);
      best = value > bestValue ? child : best;
      bestValue = Math.max(bestValue, value);
    }
    return best;
  }

  private void playAtRandom() {
    int[] open = IntStream.range(0, cells.length).filter(place -> takenAt[place] < 0).toArray();
    // Cells that the rules refuse gather at the front, until the next move may change that.
    for (int size = open.length, refused = 0;
        refused < size && winner.isEmpty() && !rules.isSpent(); ) {
      int pick = refused + random.nextInt(size - refused);
      int place = open[pick];
      if (isLegal(place)) {
        play(place);
        open[pick] = open[--size];
        refused = 0;
      } else {
        open[pick] = open[refused];
        open[refused++] = place;
      }
    }
  }

  private boolean isLegal(int place) {
    return takenAt[place] < 0 && rules.allows(board, rules.cellAt(cells[place]), mover());
  }

  private void play(int place) {
    Cell cell = rules.cellAt(cells[place]);
    board = board.place(cell, mover());
    takenAt[place] = ply++;
    winner = rules.winnerAfter(board, cell);
  }

  private Mark mover() {
    return ply % 2 == 0 ? first : first.opponent();
  }
}
