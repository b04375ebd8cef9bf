package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.Arrays;

/**
 * A board as its {@link WinningSets} see it: how many marks each set lacks, and the sums of their
 * {@link SetWeights}. Cells are those of the {@link Patch}. Not thread-safe.
 */
final class SetPosition {
  /** What having the move is worth. */
  private static final int TEMPO = 130;

  /** The sets of the side that waits count for less, in sixteenths. */
  private static final int WAITER_SIXTEENTHS = 15;

  /** A mark of the other side adds this to what a set lacks. */
  private static final int BLOCKED = 64;

  /** A mark takes this from its cell's urgency, which leaves that negative. */
  private static final int TAKEN = 1 << 29;

  /** Only a degenerate rule has more gaps than this, and comparing them all would be slow. */
  private static final int MAX_GAPS = 128;

  private static final int[] NO_GAPS = {};

  private final WinningSets sets;
  private final int[][][] cellsOf = new int[2][][];
  private final int[][] lacking = new int[2][];
  private final int[][] urgency;
  private final int[] worth = new int[2];

  /** For each side, the sets that lack one mark, and those that lack two. */
  private final IntList[][] nearlyFull = {
    {new IntList(), new IntList()}, {new IntList(), new IntList()}
  };

  SetPosition(WinningSets sets, Board board) {
    this.sets = sets;
    Patch patch = sets.patch();
    urgency = new int[2][patch.size()];
    for (int side = 0; side < 2; side++) {
      cellsOf[side] = sets.of(side).toArray(new int[0][]);
      lacking[side] = new int[cellsOf[side].length];
      for (int set = 0; set < lacking[side].length; set++) {
        lacking[side][set] = BLOCKED;
        change(side, set, cellsOf[side][set].length - BLOCKED);
      }
    }
    for (int cell = 0; cell < patch.size(); cell++) {
      Mark mark = board.markAt(patch.cellAt(cell)).orElse(null);
      if (mark != null) {
        toggle(cell, MeteredRules.sideOf(mark));
      }
    }
  }

  /** Puts a side's mark in an empty cell, or takes it out again. */
  void toggle(int cell, int side) {
    int sign = isEmpty(cell) ? 1 : -1;
    urgency[0][cell] -= sign * TAKEN;
    urgency[1][cell] -= sign * TAKEN;
    for (int set : sets.through(side, cell)) {
      change(side, set, -sign);
    }
    for (int set : sets.through(1 - side, cell)) {
      change(1 - side, set, sign * BLOCKED);
    }
  }

  int size() {
    return urgency[0].length;
  }

  boolean isEmpty(int cell) {
    return urgency[0][cell] >= 0;
  }

  /**
   * The empty cells of a side's sets that lack one mark, or two, set after set. So of two, the cell
   * at {@code i} threatens to win in the cell at {@code i ^ 1}.
   */
  int[] gaps(int side, int marks) {
    IntList wanted = nearlyFull[side][marks - 1];
    if (wanted.isEmpty()) {
      return NO_GAPS;
    }
    IntList gaps = new IntList();
    for (int i = 0; i < wanted.size() && gaps.size() < MAX_GAPS; i++) {
      for (int cell : cellsOf[side][wanted.get(i)]) {
        if (isEmpty(cell)) {
          gaps.add(cell);
        }
      }
    }
    return gaps.toArray();
  }

  /** Whether two cells are in one set of a side that lacks two marks. */
  boolean areLinked(int side, int cell, int other) {
    return hasSet(side, 2, cell, other, true);
  }

  /** Whether a threat in a cell, once it is blocked, leaves another to be made. */
  boolean leadsOn(int side, int cell, int block) {
    return hasSet(side, 3, cell, block, false);
  }

  /** How much a side wants a cell, for its own sets and to block the other's; negative if taken. */
  int urgency(int side, int cell) {
    return urgency[side][cell];
  }

  int estimate(int mover) {
    int lead = TEMPO + worth[mover] - worth[1 - mover] * WAITER_SIXTEENTHS / 16;
    return Math.max(-Scores.MAX_ESTIMATE / 2, Math.min(Scores.MAX_ESTIMATE / 2, lead));
  }

  private boolean hasSet(int side, int lacks, int cell, int other, boolean withOther) {
    for (int set : sets.through(side, cell)) {
      if (lacking[side][set] == lacks
          && (Arrays.binarySearch(cellsOf[side][set], other) >= 0) == withOther) {
        return true;
      }
    }
    return false;
  }

  private void change(int side, int set, int by) {
    int before = lacking[side][set];
    int after = before + by;
    lacking[side][set] = after;
    if (before >= BLOCKED && after >= BLOCKED) {
      return;
    }
    if (isNearlyFull(before)) {
      IntList list = nearlyFull[side][before - 1];
      list.set(list.indexOf(set), list.get(list.size() - 1));
      list.removeLast();
    }
    if (isNearlyFull(after)) {
      nearlyFull[side][after - 1].add(set);
    }
    int[] cells = cellsOf[side][set];
    SetWeights was = SetWeights.of(before, cells.length);
    SetWeights now = SetWeights.of(after, cells.length);
    worth[side] += now.worth() - was.worth();
    add(urgency[side], cells, now.toFill() - was.toFill());
    add(urgency[1 - side], cells, now.toBlock() - was.toBlock());
  }

  private static boolean isNearlyFull(int lacks) {
    return lacks == 1 || lacks == 2;
  }

  private static void add(int[] sums, int[] cells, int amount) {
    if (amount != 0) {
      for (int cell : cells) {
        sums[cell] += amount;
      }
    }
  }
}
