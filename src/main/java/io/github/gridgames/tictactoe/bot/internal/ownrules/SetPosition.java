package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import java.util.Optional;

/**
 * A board as its {@link WinningSets} see it: for each side and cell, how many sets through the cell
 * the side can still fill, by how many marks they lack. Cells are those of the {@link Region}. Not
 * thread-safe.
 */
final class SetPosition {
  /** Sets that lack this many marks or more are counted together; untouched ones after them. */
  private static final int FAR = 4;

  private static final int UNTOUCHED = 5;
  private static final int COUNT_BITS = 12;
  private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

  /** A mark of the other side adds this to what a set lacks. */
  private static final int BLOCKED = 64;

  /** What a set adds to the promise of its empty cells, if it lacks two, three, or more marks. */
  private static final int LACKS_TWO = 9;

  private static final int LACKS_THREE = 4;
  private static final int LACKS_MORE = 1;

  /** The side to move is a mark ahead, so its promise counts for more, in eighths. */
  private static final int MOVER_EIGHTHS = 11;

  private static final int ESTIMATE_DIVISOR = 128;

  private final WinningSets sets;
  private final int[][][] cellsOf;
  private final int[][] lacking;
  private final long[][] counts;
  private final int[] nearlyFull = new int[2];
  private final boolean[] taken;

  SetPosition(WinningSets sets, Board board) {
    this.sets = sets;
    Region region = sets.region();
    taken = new boolean[region.size()];
    counts = new long[2][region.size()];
    cellsOf = new int[2][][];
    lacking = new int[2][];
    for (int side = 0; side < 2; side++) {
      cellsOf[side] = sets.of(side).toArray(new int[0][]);
      lacking[side] = new int[cellsOf[side].length];
      for (int set = 0; set < lacking[side].length; set++) {
        lacking[side][set] = BLOCKED;
        change(side, set, cellsOf[side][set].length - BLOCKED);
      }
    }
    for (int cell = 0; cell < taken.length; cell++) {
      Optional<Mark> mark = board.markAt(region.cellAt(cell));
      if (mark.isPresent()) {
        toggle(cell, Position.sideOf(mark.get()));
      }
    }
  }

  /** Puts a side's mark in an empty cell, or takes it out again. */
  void toggle(int cell, int side) {
    int sign = taken[cell] ? -1 : 1;
    taken[cell] = !taken[cell];
    for (int set : sets.through(side, cell)) {
      change(side, set, -sign);
    }
    for (int set : sets.through(1 - side, cell)) {
      change(1 - side, set, sign * BLOCKED);
    }
  }

  int size() {
    return taken.length;
  }

  boolean isEmpty(int cell) {
    return !taken[cell];
  }

  /** Whether a side has a set that lacks one mark. */
  boolean hasNearlyFullSet(int side) {
    return nearlyFull[side] > 0;
  }

  /** A side's sets through a cell that lack so many marks, from 1 to 3. */
  int setsLacking(int marks, int side, int cell) {
    return (int) (counts[side][cell] >>> ((marks - 1) * COUNT_BITS)) & COUNT_MASK;
  }

  /** How much a side wants an empty cell, for its own sets and to block the other's. */
  int urgency(int side, int cell) {
    int own = promise(side, cell);
    int other = promise(1 - side, cell);
    return 8 * (own * own + other * other * 3 / 4) + setsLacking(UNTOUCHED, side, cell);
  }

  /** Promise is squared, as sets that cross in a cell are worth more than the same sets apart. */
  int estimate(int mover) {
    long sum = 0;
    for (int cell = 0; cell < taken.length; cell++) {
      if (!taken[cell]) {
        int own = promise(mover, cell);
        int other = promise(1 - mover, cell);
        sum += MOVER_EIGHTHS * own * own - 8 * other * other;
      }
    }
    return (int)
        Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, sum / ESTIMATE_DIVISOR));
  }

  private int promise(int side, int cell) {
    int promise =
        LACKS_TWO * (setsLacking(1, side, cell) + setsLacking(2, side, cell))
            + LACKS_THREE * setsLacking(3, side, cell)
            + LACKS_MORE * setsLacking(FAR, side, cell);
    return Math.min(COUNT_MASK, promise);
  }

  private void change(int side, int set, int by) {
    int[] cells = cellsOf[side][set];
    int before = lacking[side][set];
    lacking[side][set] = before + by;
    long difference = unit(before + by, cells.length) - unit(before, cells.length);
    if (difference != 0) {
      nearlyFull[side] += (before + by == 1 ? 1 : 0) - (before == 1 ? 1 : 0);
      long[] own = counts[side];
      for (int cell : cells) {
        own[cell] += difference;
      }
    }
  }

  /** What a set adds to the packed counts of its cells. */
  private static long unit(int lacks, int size) {
    if (lacks == 0 || lacks >= BLOCKED) {
      return 0;
    }
    int kind = lacks == size && lacks > 2 ? UNTOUCHED : Math.min(lacks, FAR);
    return 1L << ((kind - 1) * COUNT_BITS);
  }
}
