package io.github.gridgames.tictactoe.internal.board;

/** The four ways in which a line can run, by number. */
final class Direction {
  static final int COUNT = 4;

  private static final int[] DOWN = {0, 1, 1, 1};
  private static final int[] RIGHT = {1, 0, 1, -1};

  private Direction() {}

  static int down(int direction) {
    return DOWN[direction];
  }

  static int right(int direction) {
    return RIGHT[direction];
  }
}
