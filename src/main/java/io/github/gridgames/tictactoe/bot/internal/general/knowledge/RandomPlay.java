package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.InProgress;
import java.util.Arrays;
import java.util.List;

/** Picks random legal moves, near the play on a large board. Not thread-safe. */
public final class RandomPlay {
  /** On a larger board it keeps to {@link #NEAR_CELLS} cells, so that marks still meet. */
  private static final int MOST_CELLS = 400;

  private static final int NEAR_CELLS = 128;

  /** Where many moves are legal, guessing so often is cheaper than listing them. */
  private static final int GUESSES = 6;

  private static final int MANY_MOVES = 24;

  /** A game may never end, so one that outlasts twice its cells by so many moves is given up. */
  private static final int EXTRA_MOVES = 40;

  private final MeteredRules rules;
  private final int[] cells;
  private final SplitMix random;
  private boolean guessing;

  public RandomPlay(MeteredRules rules, InProgress start, long seed) {
    int[] order = CellOrder.of(start, false);
    this.rules = rules;
    cells = order.length <= MOST_CELLS ? order : Arrays.copyOf(order, NEAR_CELLS);
    random = new SplitMix(seed);
    guessing = !keepsToAllCells();
  }

  /** The cells that it keeps to, as long as it can. */
  public int[] cells() {
    return cells;
  }

  public int longestGame() {
    return keepsToAllCells() ? 2 * cells.length + EXTRA_MOVES : cells.length / 2;
  }

  public int moveIn(InProgress state) {
    for (int i = 0; guessing && i < (keepsToAllCells() ? GUESSES : cells.length); i++) {
      int move = cells[random.nextInt(cells.length)];
      if (!rules.isSpent() && rules.allows(state, move)) {
        return move;
      }
    }
    List<Cell> moves = rules.legalMoves(state);
    guessing = moves.size() > MANY_MOVES;
    return rules.indexOf(moves.get(random.nextInt(moves.size())));
  }

  private boolean keepsToAllCells() {
    return cells.length == rules.size();
  }
}
