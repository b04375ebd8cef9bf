package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.Arrays;
import java.util.BitSet;

/** The moves that a search begins with, most urgent first; among equals, the most central. */
public final class LikelyMoves {
  /** More would never be reached on a large board, and would only be sorted in vain. */
  static final int MAX_LIKELY = 64;

  /** The weights know only cells near marks, so on a blank board the middle ones are the likely. */
  private static final int MIDDLE_CELLS = 5;

  private static final int CELL_BITS = 20;
  private static final int DISTANCE_BITS = 12;

  private LikelyMoves() {}

  /** On a small board, these are all the moves that do not lose at once. */
  public static int[] of(Position position) {
    MoveList list = new MoveList(position);
    list.generate(Tactics.NO_CELL, position.emptyCount() <= MAX_LIKELY);
    return mostUrgent(position, list);
  }

  /**
   * Gives the likely among the moves their urgency, dismisses the rest, and refutes what it can.
   */
  public static void putFirst(RootMoves moves, Position position) {
    PaddedGrid grid = position.grid();
    BitSet wanted = new BitSet();
    for (RootMove move : moves) {
      wanted.set(grid.indexOf(move.cell()));
    }
    MoveList list = new MoveList(position);
    BitSet losing = new BitSet();
    // Beside a win in one the list would hold nothing else, though other moves may win too.
    if (!position.threats().has(position.side(), Threats.FIVE)) {
      list.generate(Tactics.NO_CELL, position.emptyCount() <= MAX_LIKELY);
      losing = list.isComplete() ? list.missingFrom(wanted) : losing;
      list.retain(wanted);
    }
    if (!list.hasNext()) {
      list.generateAmong(wanted, Tactics.NO_CELL, cell -> true);
    }
    int[] likely = mostUrgent(position, list);
    BitSet leading = new BitSet();
    for (int cell : likely) {
      leading.set(cell);
    }
    int loss = -Scores.winAt(Tactics.neededBlock(position) == Tactics.NO_CELL ? 4 : 2);
    for (int rank = 0; rank < moves.size(); rank++) {
      RootMove move = moves.get(rank);
      int cell = grid.indexOf(move.cell());
      if (losing.get(cell)) {
        move.proveAtMost(loss);
      }
      if (leading.get(cell)) {
        move.setUrgency(position.urgency(cell));
        moves.prefer(rank);
      } else {
        move.dismiss();
      }
    }
    for (int rank = likely.length - 1; rank >= 0; rank--) {
      moves.prefer(grid.cellAt(likely[rank]));
    }
  }

  /** Sorts only what can still be among the best, as a huge board has thousands of moves. */
  private static int[] mostUrgent(Position position, MoveList list) {
    boolean blank = position.isBlank() && position.emptyCount() > MAX_LIKELY;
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
    int[] moves = new int[Math.min(count, blank ? MIDDLE_CELLS : MAX_LIKELY)];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = (int) keys[i] & ((1 << CELL_BITS) - 1);
    }
    return moves;
  }
}
