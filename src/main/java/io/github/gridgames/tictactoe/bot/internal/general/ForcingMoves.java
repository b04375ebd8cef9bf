package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;

/**
 * Finds the moves with which a turn of several moves can leave threats that take the whole next
 * turn to block. It plays nothing: the gaps of the nearly full sets are bits of a word. Not
 * thread-safe.
 */
final class ForcingMoves {
  private final int turnLength;
  private final IntList cells = new IntList();
  private final IntList gaps = new IntList();
  private final long[] sets = new long[Long.SIZE];
  private int count;

  ForcingMoves(int turnLength) {
    this.turnLength = turnLength;
  }

  /** Takes in a side's sets that so many more moves can make threats of. */
  void look(SetCounts counts, int side, int moves) {
    cells.clear();
    count = 0;
    for (int lacks = 1; lacks <= turnLength + moves; lacks++) {
      IntList listed = counts.lacking(side, lacks);
      for (int i = 0; i < listed.size() && count < sets.length; i++) {
        gaps.clear();
        counts.addGaps(side, listed.get(i), gaps);
        if (cells.size() + lacks <= Long.SIZE) {
          sets[count++] = bitsOfGaps();
        }
      }
    }
  }

  private long bitsOfGaps() {
    long bits = 0;
    for (int i = 0; i < gaps.size(); i++) {
      if (!cells.contains(gaps.get(i))) {
        cells.add(gaps.get(i));
      }
      bits |= 1L << cells.indexOf(gaps.get(i));
    }
    return bits;
  }

  /** Whether a move and so many more can force the other side. */
  boolean canForce(int move, int movesAfter) {
    int place = cells.indexOf(move);
    return canForce(place < 0 ? 0 : 1L << place, movesAfter);
  }

  private boolean canForce(long taken, int moves) {
    if (!canBlock(taken, 0, turnLength - 1)) {
      return true;
    }
    long useful = 0;
    for (int set = 0; set < count && moves > 0; set++) {
      useful |= Long.bitCount(sets[set] & ~taken) <= turnLength + moves ? sets[set] : 0;
    }
    for (long left = useful & ~taken; left != 0; left &= left - 1) {
      if (canForce(taken | (left & -left), moves - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether so many more blocks stop every threat. One of them must be in the first threat. */
  private boolean canBlock(long taken, long blocked, int blocks) {
    for (int set = 0; set < count; set++) {
      long open = sets[set] & ~taken;
      if (Long.bitCount(open) <= turnLength && (open & blocked) == 0) {
        for (long left = blocks == 0 ? 0 : open; left != 0; left &= left - 1) {
          if (canBlock(taken, blocked | (left & -left), blocks - 1)) {
            return true;
          }
        }
        return false;
      }
    }
    return true;
  }
}
