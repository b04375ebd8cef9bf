package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.markOf;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * How near each side is to filling one of its {@link WinningSets}, after Erdős and Selfridge: a set
 * without a mark of the other side counts for four times as much with each mark that it gains. It
 * follows any change of the board, however marks came or went. Moves are those of the whole board.
 * Not thread-safe.
 */
final class Potentials {
  /** A mark of the other side adds this to what a set lacks. */
  private static final int BLOCKED = 32;

  /** By what a set lacks. They are whole numbers, so that sums do not drift. */
  private static final long[] WEIGHTS = new long[BLOCKED * BLOCKED];

  /** With a potential of less than one part in so many of its first, a side plays for a draw. */
  private static final int FLOOR_PARTS = 50;

  /** A cell's part in its own side's potential, against that in the other's. */
  private static final double ATTACK = 1.3;

  private static final int SETS_PER_STEP = 256;
  private static final int NOBODY = -1;

  static {
    for (int lacks = 0; lacks <= SetLearner.MAX_SET_SIZE; lacks++) {
      WEIGHTS[lacks] = 1L << (2 * (SetLearner.MAX_SET_SIZE - lacks));
    }
  }

  private final MeteredRules rules;
  private final Patch patch;
  private final int[][][] sets = new int[2][][];
  private final int[][][] through = new int[2][][];
  private final short[][] lacking = new short[2][];
  private final long[] sums = new long[2];
  private final double floor;

  /** The inverse of the share that one cell has in the potentials; negative if the sets lose. */
  private final double scale;

  private final int[] owners;

  /** The cells with a mark, and for each cell the last look at a board that found one there. */
  private final IntList marked = new IntList();

  private final long[] seenAt;
  private long looks;
  private Board shown;
  private long work;

  /** If marks stay, it leaves out the sets that this board already blocks. */
  Potentials(MeteredRules rules, WinningSets known, Board board, boolean marksStay) {
    this.rules = rules;
    patch = known.patch();
    owners = new int[patch.size()];
    seenAt = new long[patch.size()];
    Arrays.fill(owners, NOBODY);
    double first = 0;
    long cells = 0;
    for (int side = 0; side < 2; side++) {
      BitSet blocks = new BitSet();
      for (int cell = 0; marksStay && cell < patch.size(); cell++) {
        blocks.set(cell, board.markAt(patch.cellAt(cell)).orElse(null) == markOf(1 - side));
      }
      List<int[]> open = new ArrayList<>();
      for (int[] set : known.of(side)) {
        first += WEIGHTS[set.length];
        cells += set.length;
        if (!holdsAny(set, blocks)) {
          open.add(set);
          sums[side] += WEIGHTS[set.length];
        }
      }
      sets[side] = open.toArray(new int[0][]);
      through[side] = WinningSets.index(open, patch);
      lacking[side] = new short[open.size()];
      for (int set = 0; set < open.size(); set++) {
        lacking[side][set] = (short) open.get(set).length;
      }
    }
    floor = first / 2 / FLOOR_PARTS;
    scale = (known.areLosing() ? -1.0 : 1.0) * patch.size() * known.count() / Math.max(1, cells);
    work = cells;
    shown = patch.emptyBoard();
    show(board);
  }

  /** Brings it up to date with a board. */
  void show(Board board) {
    if (!board.equals(shown)) {
      shown = board;
      looks++;
      for (int side = 0; side < 2; side++) {
        for (Cell place : board.cellsOf(markOf(side))) {
          see(patch.indexOf(place.row(), place.col()), side);
        }
      }
      for (int i = marked.size() - 1; i >= 0; i--) {
        int cell = marked.get(i);
        if (seenAt[cell] != looks) {
          change(cell, owners[cell], -1);
          marked.set(i, marked.get(marked.size() - 1));
          marked.removeLast();
        }
      }
    }
    rules.meter().trySpend(work / SETS_PER_STEP);
    work %= SETS_PER_STEP;
  }

  /**
   * How far a side is ahead: the logarithm of the ratio of the potentials, in units of the share
   * that one cell has in them, which means much the same on any board.
   */
  double lead(int side) {
    return scale * StrictMath.log((sums[side] + floor) / (sums[1 - side] + floor));
  }

  /** How much a mark in an empty cell does for a side and against the other, in the same units. */
  double gain(int side, int move) {
    int cell = patch.cellOf(move);
    if (cell == NOBODY || owners[cell] != NOBODY) {
      return 0;
    }
    double share = ATTACK * shareOf(side, cell) + shareOf(1 - side, cell);
    // Much as the logarithm of one more than the share, at a fraction of the cost.
    return scale * share / (1 + share / 2);
  }

  boolean hasOpenSets() {
    return sums[0] + sums[1] > 0;
  }

  /** For each of a side's sets that lacks at most so many marks, the moves that fill it. */
  List<int[]> gaps(int side, int most) {
    int marks = Math.min(most, SetLearner.MAX_SET_SIZE);
    List<int[]> found = new ArrayList<>(0);
    short[] lacks = lacking[side];
    if (sums[side] >= WEIGHTS[marks]) {
      work += lacks.length / 2;
      for (int set = 0; set < lacks.length; set++) {
        if (lacks[set] <= marks) {
          found.add(emptyCellsOf(sets[side][set], lacks[set]));
        }
      }
    }
    return found;
  }

  private int[] emptyCellsOf(int[] set, int count) {
    int[] moves = new int[count];
    int found = 0;
    for (int cell : set) {
      if (owners[cell] == NOBODY) {
        moves[found++] = rules.indexOf(patch.cellAt(cell));
      }
    }
    return moves;
  }

  private double shareOf(int side, int cell) {
    short[] lacks = lacking[side];
    long sum = 0;
    for (int set : through[side][cell]) {
      sum += WEIGHTS[lacks[set]];
    }
    work += through[side][cell].length;
    return sum / (sums[side] + floor);
  }

  private void see(int cell, int side) {
    work += 8;
    if (cell == NOBODY) {
      return;
    }
    seenAt[cell] = looks;
    if (owners[cell] == NOBODY) {
      marked.add(cell);
    } else if (owners[cell] != side) {
      change(cell, owners[cell], -1);
    }
    if (owners[cell] == NOBODY) {
      change(cell, side, 1);
    }
  }

  /** Adds a mark, or with a sign of -1 takes it away. */
  private void change(int cell, int side, int sign) {
    owners[cell] = sign > 0 ? side : NOBODY;
    shift(side, cell, -sign);
    shift(1 - side, cell, sign * BLOCKED);
  }

  private void shift(int side, int cell, int by) {
    short[] lacks = lacking[side];
    long sum = 0;
    for (int set : through[side][cell]) {
      int before = lacks[set];
      lacks[set] = (short) (before + by);
      sum += WEIGHTS[before + by] - WEIGHTS[before];
    }
    sums[side] += sum;
    work += through[side][cell].length;
  }

  private static boolean holdsAny(int[] set, BitSet cells) {
    for (int cell : set) {
      if (cells.get(cell)) {
        return true;
      }
    }
    return false;
  }
}
