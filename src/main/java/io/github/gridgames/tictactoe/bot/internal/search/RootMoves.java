package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;
import java.util.Arrays;

/** The moves that a search begins with, most urgent first; among equals, the most central. */
public final class RootMoves {
  /** More would never be reached on a large board, and would only be sorted in vain. */
  private static final int MAX_LIKELY = 64;

  /** The weights know only cells near marks, so on a blank board the middle ones are the likely. */
  private static final int MIDDLE_CELLS = 5;

  private static final int CELL_BITS = 20;
  private static final int DISTANCE_BITS = 12;

  private RootMoves() {}

  /** With {@code everyCell}, all that do not lose at once; else the likely ones. */
  public static int[] of(Position position, boolean everyCell) {
    MoveList list = new MoveList(position);
    list.generate(Tactics.NO_CELL, everyCell);
    long[] keys = new long[list.size()];
    int likely = position.isBlank() ? MIDDLE_CELLS : MAX_LIKELY;
    int count = 0;
    // Keys are sorted lowest first, so the urgency is negated.
    long worst = Long.MAX_VALUE;
    for (int i = 0; i < keys.length; i++) {
      int cell = list.cellAt(i);
      long urgency =
          (position.isBlank() ? 0L : -position.urgency(cell)) << (DISTANCE_BITS + CELL_BITS);
      if (urgency <= worst) {
        long key = urgency | ((long) position.grid().offCenter(cell) << CELL_BITS) | cell;
        keys[count] = key;
        count += key < worst ? 1 : 0;
      }
      if (!everyCell && count == 4 * MAX_LIKELY) {
        Arrays.sort(keys, 0, count);
        count = MAX_LIKELY;
        worst = keys[count - 1];
      }
    }
    Arrays.sort(keys, 0, count);
    int[] moves = new int[everyCell ? count : Math.min(count, likely)];
    Arrays.setAll(moves, i -> (int) keys[i] & ((1 << CELL_BITS) - 1));
    return moves;
  }
}
