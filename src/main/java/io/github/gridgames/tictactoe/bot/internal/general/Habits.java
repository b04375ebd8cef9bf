package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import java.util.Arrays;

/**
 * What a few random games show of how play goes on from a position. It steers a search, and proves
 * nothing.
 *
 * @param turnLength the moves that a turn usually has
 * @param movesMade those of them that the side to move has made already
 * @param marksStay whether every move did no more than add the mover's mark
 */
record Habits(int turnLength, int movesMade, boolean marksStay) {
  private static final int GAMES = 4;
  private static final int MAX_MOVES = 50;

  /** The games keep to so many cells, so that marks meet however large the board is. */
  private static final int CELLS = 72;

  static Habits of(MeteredRules rules, InProgress start, int[] order) {
    if (!rules.isVariant()) {
      return new Habits(1, 0, true);
    }
    Playouts random = new Playouts(rules, Arrays.copyOf(order, Math.min(CELLS, order.length)), 0);
    float moves = 0;
    float firstTurns = 0;
    int turns = 0;
    int added = start.start().board().emptyCells().size() - start.board().emptyCells().size();
    boolean marksStay = added == start.moves().size();
    for (int game = 0; game < GAMES; game++) {
      GameState next = start;
      int turnsBefore = turns;
      for (int i = 0; i < MAX_MOVES && next instanceof InProgress state && !rules.isSpent(); i++) {
        int move = random.moveIn(state);
        next = rules.play(state, move);
        moves++;
        firstTurns += turns == turnsBefore ? 1 : 0;
        turns += next instanceof InProgress on && on.turn() == state.turn() ? 0 : 1;
        marksStay &= onlyAdds(state, rules.cellAt(move), next.board());
      }
    }
    int turnLength = Math.max(1, Math.round(moves / Math.max(1, turns)));
    int movesMade = Math.max(0, turnLength - Math.round(firstTurns / GAMES));
    return new Habits(turnLength, movesMade, marksStay);
  }

  private static boolean onlyAdds(InProgress state, Cell cell, Board after) {
    return state.board().markAt(cell).isEmpty()
        && after.equals(state.board().place(cell, state.turn()));
  }
}
