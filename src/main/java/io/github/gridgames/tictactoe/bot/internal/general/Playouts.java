package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.Arrays;
import java.util.List;

/**
 * Judges a position by playing it on at random, but for moves that lose on the spot. Every move of
 * such a game is credited with its result. Not thread-safe.
 */
final class Playouts implements Judge {
  /** A game may never end, so one that outlasts its cells by so many moves counts as drawn. */
  private static final int EXTRA_MOVES = 40;

  /** Where many moves are legal, guessing so often is cheaper than listing them. */
  private static final int GUESSES = 6;

  private static final int MANY_MOVES = 24;

  /** How often a move that loses on the spot is drawn again. */
  private static final int SECOND_TRIES = 6;

  private static final int PATIENCE = 4;

  private final MeteredRules rules;
  private final int[] cells;
  private final boolean whole;
  private final SplitMix random;

  /** For each side and move, when it was last played, by a clock that counts all moves. */
  private final long[][] playedAt;

  private long time;
  private boolean guessing;

  /** Its games keep to the cells as long as they can. */
  Playouts(MeteredRules rules, int[] cells, long seed) {
    this.rules = rules;
    this.cells = cells;
    whole = cells.length == rules.size();
    random = new SplitMix(seed);
    playedAt = new long[2][rules.size()];
  }

  static float pointsOfX(GameState end) {
    return end instanceof Won won ? (won.winner() == Mark.X ? 1 : 0) : 0.5f;
  }

  @Override
  public float pointsOfX(InProgress start, int movesMade) {
    GameState state = start;
    int movesLeft = whole ? cells.length + EXTRA_MOVES : cells.length / 2;
    while (state instanceof InProgress on && movesLeft-- > 0 && !rules.isSpent()) {
      int move;
      int tries = 0;
      do {
        move = moveIn(on);
        state = rules.play(on, move);
      } while (state instanceof Won won && won.winner() != on.turn() && tries++ < SECOND_TRIES);
      note(on.turn(), move);
    }
    return pointsOfX(state);
  }

  @Override
  public List<TreeNode> childrenOf(InProgress state, int[] moves, int movesMade) {
    int[] near =
        whole ? moves : Arrays.stream(cells).filter(move -> rules.allows(state, move)).toArray();
    List<TreeNode> children = TreeNode.forMoves(near, move -> 0);
    for (int i = 0; i < near.length && !rules.isSpent(); i++) {
      children.get(i).leadsTo(rules.play(state, near[i]));
    }
    return children;
  }

  @Override
  public int patience() {
    return PATIENCE;
  }

  @Override
  public long note(Mark mover, int move) {
    playedAt[MeteredRules.sideOf(mover)][move] = ++time;
    return time;
  }

  @Override
  public void credit(TreeNode[] siblings, Mark mover, long ticket, float points) {
    for (TreeNode sibling : siblings) {
      if (playedAt[MeteredRules.sideOf(mover)][sibling.move] >= ticket) {
        sibling.wasPlayedLater(points);
      }
    }
  }

  /** A random legal move. */
  int moveIn(InProgress state) {
    for (int i = 0; guessing && i < (whole ? GUESSES : cells.length); i++) {
      int move = cells[random.nextInt(cells.length)];
      if (rules.allows(state, move)) {
        return move;
      }
    }
    int[] moves = rules.moves(state);
    guessing = moves.length > MANY_MOVES;
    return moves[random.nextInt(moves.length)];
  }
}
