package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.Piles.CLOSER;
import static io.github.gridgames.tictactoe.bot.internal.gravity.Piles.OPENER;

import java.util.Arrays;

/**
 * Counts each side's marks in every window of k cells, and so knows the threats and what the open
 * windows are worth. A cell is numbered {@code col * rows + level}. Not thread-safe.
 */
final class WindowCounts {
  // Upright, level, and the two slants. Each leads upwards or sideways from a window's first cell.
  private static final int[] COL_STEP = {0, 1, 1, -1};
  private static final int[] LEVEL_STEP = {1, 0, 1, 1};
  private static final int DIRECTIONS = COL_STEP.length;
  private static final int UPRIGHT = 0;
  private static final int LEVEL = 1;

  /** A tally is an int with the opener's count in its low half, and the closer's in its high. */
  private static final int HALF = 16;

  private static final int LOW = (1 << HALF) - 1;

  /** Windows that lack more marks than this have no weight of their own. */
  private static final int MOST_LACKING = 3;

  private final int k;
  private final int rows;
  private final int cols;

  /** By cell, the tally of its one mark. */
  private final int[] marks;

  /** By direction and first cell, the tally of a window's marks. */
  private final int[] tallies;

  /** By cell, a tally of the windows that it would complete; of no meaning once it is taken. */
  private final int[] threats;

  /** By column, how many threats its cells have had, those since blocked included. */
  private final int[] threatsInColumn;

  /** For the opener, by {@link #kindOf kind} of window, side and that side's marks. */
  private final int[][] worths = new int[DIRECTIONS + 1][];

  private int worth;

  WindowCounts(int k, int rows, int cols, int[] weights) {
    this.k = k;
    this.rows = rows;
    this.cols = cols;
    marks = new int[rows * cols];
    threats = new int[marks.length];
    threatsInColumn = new int[cols];
    tallies = new int[DIRECTIONS * marks.length];
    worths[UPRIGHT] = worths(weights, Term.UPRIGHT_1, Term.UPRIGHT_1);
    worths[LEVEL] = worths(weights, Term.OPENER_OWN_LEVEL_1, Term.CLOSER_OTHER_LEVEL_1);
    worths[2] = worths(weights, Term.SLANTED_1, Term.SLANTED_1);
    worths[3] = worths[2];
    worths[DIRECTIONS] = worths(weights, Term.OPENER_OTHER_LEVEL_1, Term.CLOSER_OWN_LEVEL_1);
    if (k == 1) {
      // Only here does a window lack one mark before any is added.
      Arrays.fill(threats, one(OPENER) + one(CLOSER));
    }
  }

  private int[] worths(int[] weights, Term opener, Term closer) {
    int[] table = new int[2 * (k + 1)];
    for (int count = 1; count <= k; count++) {
      int lacking = Math.max(1, k - count);
      int term = Math.min(lacking, MOST_LACKING) - 1;
      int divisor = lacking - term;
      table[count] = opener.in(weights, term) / divisor;
      table[k + 1 + count] = -closer.in(weights, term) / divisor;
    }
    return table;
  }

  /** What the open windows are worth to the opener, less what they are worth to the closer. */
  int worth() {
    return worth;
  }

  boolean mayHoldThreat(int col) {
    return threatsInColumn[col] > 0;
  }

  boolean isThreat(int cell, int side) {
    return (threats[cell] & (LOW << (side * HALF))) != 0;
  }

  /** Adds a mark that completes no line. */
  void add(int col, int level, int side) {
    marks[col * rows + level] = one(side);
    count(col, level, side, 1);
  }

  /** Takes back the last mark added. */
  void remove(int col, int level, int side) {
    count(col, level, side, -1);
    marks[col * rows + level] = 0;
  }

  /** How much a mark would add to {@link #worth} for its side. */
  int gain(int col, int level, int side) {
    int gain = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int[] table = worths[kindOf(direction, level)];
      int step = stepOf(direction);
      int own = direction * marks.length + col * rows + level;
      int most = mostBack(direction, col, level);
      for (int back = leastBack(direction, col, level); back <= most; back++) {
        int tally = tallies[own - back * step];
        gain += worthOf(table, tally + one(side)) - worthOf(table, tally);
      }
    }
    return side == OPENER ? gain : -gain;
  }

  private void count(int col, int level, int side, int sign) {
    int change = sign * one(side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int[] table = worths[kindOf(direction, level)];
      int step = stepOf(direction);
      int most = mostBack(direction, col, level);
      for (int back = leastBack(direction, col, level); back <= most; back++) {
        int first = col * rows + level - back * step;
        int before = tallies[direction * marks.length + first];
        tallies[direction * marks.length + first] = before + change;
        worth += worthOf(table, before + change) - worthOf(table, before);
        noteThreat(Math.max(before, before + change), side, first, step, sign);
      }
    }
  }

  private void noteThreat(int tally, int side, int first, int step, int sign) {
    if (tally == (k - 1) * one(side)) {
      int gap = first;
      while (marks[gap] != 0) {
        gap += step;
      }
      threats[gap] += sign * one(side);
      threatsInColumn[gap / rows] += sign;
    }
  }

  private int worthOf(int[] table, int tally) {
    if (tally <= LOW) {
      return table[tally];
    }
    return (tally & LOW) == 0 ? table[k + 1 + (tally >>> HALF)] : 0;
  }

  /** The direction, but level windows on the closer's levels are a kind of their own. */
  private int kindOf(int direction, int level) {
    return direction == LEVEL && ((rows - level) & 1) == CLOSER ? DIRECTIONS : direction;
  }

  private int stepOf(int direction) {
    return COL_STEP[direction] * rows + LEVEL_STEP[direction];
  }

  /** The fewest steps back from a cell at which a window starts and still ends on the board. */
  private int leastBack(int direction, int col, int level) {
    return k - 1 - reach(COL_STEP[direction], LEVEL_STEP[direction], col, level);
  }

  private int mostBack(int direction, int col, int level) {
    return reach(-COL_STEP[direction], -LEVEL_STEP[direction], col, level);
  }

  /** How many steps from a cell stay on the board, up to k - 1. */
  private int reach(int colStep, int levelStep, int col, int level) {
    int sideways = colStep == 0 ? k : colStep > 0 ? cols - 1 - col : col;
    int upOrDown = levelStep == 0 ? k : levelStep > 0 ? rows - 1 - level : level;
    return Math.min(k - 1, Math.min(sideways, upOrDown));
  }

  private static int one(int side) {
    return 1 << (side * HALF);
  }
}
