package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The moves that a search begins with, most urgent first; among equals, the most central. */
public final class LikelyMoves {
  /** More would never be reached on a large board, and would only be sorted in vain. */
  private static final int MAX_LIKELY = 64;

  /** The weights know only cells near marks, so on a blank board the middle ones are the likely. */
  private static final int MIDDLE_CELLS = 5;

  private static final int CELL_BITS = 20;
  private static final int DISTANCE_BITS = 12;

  private LikelyMoves() {}

  public static RootMoves of(Position position) {
    return of(position, cell -> true);
  }

  /** Some legal move must be wanted. On a small board, all that do not lose at once are listed. */
  public static RootMoves of(Position position, IntPredicate wanted) {
    boolean small = position.emptyCount() <= MAX_LIKELY;
    MoveList list = new MoveList(position);
    list.generate(Tactics.NO_CELL, small);
    list.retain(wanted);
    if (!list.hasNext()) {
      list.generateAmong(wanted);
    }
    int limit = !small && position.isBlank() ? MIDDLE_CELLS : MAX_LIKELY;
    return new RootMoves(
        mostUrgent(position, list, limit), list.isComplete() && list.size() <= limit);
  }

  /** Sorts only what can still be among the best, as a huge board has thousands of moves. */
  private static int[] mostUrgent(Position position, MoveList list, int limit) {
    long[] keys = new long[4 * MAX_LIKELY];
    int count = 0;
    // Keys are sorted lowest first, so the urgency is negated.
    long worst = Long.MAX_VALUE;
    for (int i = 0; i < list.size(); i++) {
      int cell = list.cellAt(i);
      long urgency =
          (position.isBlank() ? 0L : -position.urgency(cell)) << (DISTANCE_BITS + CELL_BITS);
      if (urgency <= worst) {
        long key = urgency | ((long) position.grid().offCenter(cell) << CELL_BITS) | cell;
        keys[count] = key;
        count += key < worst ? 1 : 0;
      }
      if (count == keys.length) {
        Arrays.sort(keys);
        count = MAX_LIKELY;
        worst = keys[count - 1];
      }
    }
    Arrays.sort(keys, 0, count);
    int[] moves = new int[Math.min(count, limit)];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = (int) keys[i] & ((1 << CELL_BITS) - 1);
    }
    return moves;
  }
}
