package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.BitSet;
import java.util.TreeSet;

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
    return mostUrgent(position, listOf(position).cells());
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
    MoveList list = listOf(position);
    // Beside a win in one the list holds nothing else, though other moves may win too.
    BitSet listed = position.fives(position.side()) > 0 ? wanted : list.cells();
    listed.and(wanted);
    int[] likely = mostUrgent(position, listed.isEmpty() ? wanted : listed);
    BitSet leading = new BitSet();
    for (int cell : likely) {
      leading.set(cell);
    }
    boolean atOnce = position.rule().gravity() || Tactics.neededBlock(position) != Tactics.NO_CELL;
    int loss = -Scores.winAt(atOnce ? 2 : 4);
    for (int rank = 0; rank < moves.size(); rank++) {
      RootMove move = moves.get(rank);
      int cell = grid.indexOf(move.cell());
      if (position.threat(cell, position.side()) == Threats.FIVE) {
        move.proveExactly(Scores.winAt(1));
      } else if (list.isComplete() && !listed.get(cell)) {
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

  private static MoveList listOf(Position position) {
    MoveList list = new MoveList(position);
    list.generate(Tactics.NO_CELL, position.emptyCount() <= MAX_LIKELY);
    return list;
  }

  /** Sorts only what can still be among the best, as a huge board has thousands of moves. */
  private static int[] mostUrgent(Position position, BitSet cells) {
    boolean blank = position.emptyCount() == position.grid().rows() * position.grid().cols();
    int most = blank && position.emptyCount() > MAX_LIKELY ? MIDDLE_CELLS : MAX_LIKELY;
    TreeSet<Long> keys = new TreeSet<>();
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      // Keys are sorted lowest first, so the urgency is negated.
      long urgency = blank ? 0 : -position.urgency(cell);
      long key = (urgency << DISTANCE_BITS | position.grid().offCenter(cell)) << CELL_BITS | cell;
      if (keys.size() < most) {
        keys.add(key);
      } else if (key < keys.last()) {
        keys.pollLast();
        keys.add(key);
      }
    }
    IntList moves = new IntList();
    for (long key : keys) {
      moves.add((int) key & ((1 << CELL_BITS) - 1));
    }
    return moves.toArray();
  }
}
