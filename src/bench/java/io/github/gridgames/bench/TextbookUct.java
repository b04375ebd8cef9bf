package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Plays Ultimate by UCT as the textbooks give it: UCB1 with the constant of the square root of two,
 * one new node and one random game a pass, and the most visited move at the end. It has the rules
 * built in, on plain arrays, and allocates nothing while it plays a game out.
 */
final class TextbookUct implements Contestant {
  private static final double EXPLORATION = Math.sqrt(2);
  private static final int GAMES_PER_CLOCK_READING = 32;

  // Players are 1 and 2. A move is nine times its small board, plus its place there.
  private static final byte OPEN = 0;
  private static final byte DRAWN = 3;

  /** For each place, the other two of each line through it, pair after pair. */
  private static final int[][] PARTNERS = {
    {1, 2, 3, 6, 4, 8},
    {0, 2, 4, 7},
    {0, 1, 5, 8, 4, 6},
    {4, 5, 0, 6},
    {3, 5, 1, 7, 0, 8, 2, 6},
    {3, 4, 2, 8},
    {7, 8, 0, 3, 2, 4},
    {6, 8, 1, 4},
    {6, 7, 2, 5, 0, 4}
  };

  private static final class Position {
    final byte[] cells = new byte[81];
    final byte[] smalls = new byte[9];
    final byte[] filled = new byte[9];
    int closed;
    int sentTo = -1;
    byte turn = 1;
    byte result = OPEN;

    void copy(Position other) {
      System.arraycopy(other.cells, 0, cells, 0, 81);
      System.arraycopy(other.smalls, 0, smalls, 0, 9);
      System.arraycopy(other.filled, 0, filled, 0, 9);
      closed = other.closed;
      sentTo = other.sentTo;
      turn = other.turn;
      result = other.result;
    }

    int listMoves(int[] moves) {
      int count = 0;
      for (int small = Math.max(sentTo, 0); small <= (sentTo < 0 ? 8 : sentTo); small++) {
        for (int move = 9 * small; smalls[small] == OPEN && move < 9 * small + 9; move++) {
          moves[count] = move;
          count += cells[move] == OPEN ? 1 : 0;
        }
      }
      return count;
    }

    void play(int move) {
      int small = move / 9;
      cells[move] = turn;
      boolean won = completesLine(cells, 9 * small, move % 9);
      if (++filled[small] == 9 || won) {
        smalls[small] = won ? turn : DRAWN;
        closed++;
        result = won && completesLine(smalls, 0, small) ? turn : closed == 9 ? DRAWN : OPEN;
      }
      sentTo = smalls[move % 9] == OPEN ? move % 9 : -1;
      turn = (byte) (3 - turn);
    }

    private boolean completesLine(byte[] owners, int first, int place) {
      int[] partners = PARTNERS[place];
      for (int i = 0; i < partners.length; i += 2) {
        if (owners[first + partners[i]] == turn && owners[first + partners[i + 1]] == turn) {
          return true;
        }
      }
      return false;
    }
  }

  private static final class Node {
    final int move;
    int visits;
    double points;
    int[] untried;
    Node[] children;
    int tried;

    Node(int move) {
      this.move = move;
    }
  }

  private final long nanos;
  private final SplittableRandom random;
  private final Position position = new Position();
  private final int[] moves = new int[82];
  private long games;
  private long searches;

  TextbookUct(long millis, long seed) {
    nanos = millis * 1_000_000;
    random = new SplittableRandom(seed);
  }

  @Override
  public Cell move(Game game) {
    long deadline = System.nanoTime() + nanos;
    Position start = new Position();
    game.moves().forEach(cell -> start.play(SmallBoards.moveOf(cell)));
    Node root = new Node(-1);
    do {
      position.copy(start);
      descend(root);
    } while (++root.visits % GAMES_PER_CLOCK_READING != 0 || System.nanoTime() < deadline);
    games += root.visits;
    searches++;
    Node best = root.children[0];
    for (int i = 1; i < root.tried; i++) {
      best = root.children[i].visits > best.visits ? root.children[i] : best;
    }
    return SmallBoards.cellOf(best.move);
  }

  @Override
  public String effort() {
    return ", " + games / Math.max(1, searches) + " random games a move";
  }

  private void descend(Node node) {
    if (node.untried == null) {
      node.untried = Arrays.copyOf(moves, position.listMoves(moves));
      node.children = new Node[node.untried.length];
    }
    byte mover = position.turn;
    Node child = node.tried < node.children.length ? expand(node) : select(node);
    position.play(child.move);
    if (child.visits > 0 && position.result == OPEN) {
      descend(child);
    }
    while (position.result == OPEN) {
      position.play(moves[random.nextInt(position.listMoves(moves))]);
    }
    child.visits++;
    child.points += position.result == mover ? 1 : position.result == DRAWN ? 0.5 : 0;
  }

  private Node expand(Node node) {
    int pick = random.nextInt(node.tried, node.untried.length);
    Node child = new Node(node.untried[pick]);
    node.untried[pick] = node.untried[node.tried];
    node.children[node.tried++] = child;
    return child;
  }

  private static Node select(Node node) {
    double logVisits = Math.log(node.visits);
    Node best = node.children[0];
    double bestBound = -1;
    for (Node child : node.children) {
      double bound =
          child.points / child.visits + EXPLORATION * Math.sqrt(logVisits / child.visits);
      best = bound > bestBound ? child : best;
      bestBound = Math.max(bestBound, bound);
    }
    return best;
  }
}
