package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

/**
 * Numbers what lies within four cells of an empty cell, along one line. A pattern is two halves,
 * and a half is its cells in base 3, counted on from the halves that the edge cuts shorter. So a
 * new mark only adds to a pattern's number.
 */
final class LinePatterns {
  static final int REACH = 4;

  /** A half has 0 to 4 cells on the board: 1 + 3 + 9 + 27 + 81. */
  static final int HALVES = 121;

  static final int COUNT = HALVES * HALVES;

  private static final int[] POWERS = {1, 3, 9, 27, 81};

  private LinePatterns() {}

  /** The pattern with no mark, given the cells on the board to each side. */
  static int blank(int behind, int ahead) {
    return blankHalf(behind) * HALVES + blankHalf(ahead);
  }

  /** What a side's mark adds, at a distance that is negative behind the cell. */
  static int markAt(int distance, int side) {
    return (side + 1) * POWERS[Math.abs(distance) - 1] * (distance < 0 ? HALVES : 1);
  }

  /** For each half, the one with X's and O's marks exchanged. */
  static int[] swappedHalves() {
    int[] swapped = new int[HALVES];
    for (int half = 1; half < HALVES; half++) {
      int nearestMark = (half - 1) % 3;
      swapped[half] = 3 * swapped[(half - 1) / 3] + 1 + (3 - nearestMark) % 3;
    }
    return swapped;
  }

  private static int blankHalf(int cells) {
    return POWERS[Math.min(cells, REACH)] / 2;
  }
}
