package io.github.gridgames.tictactoe.internal.board;

/**
 * A position that can only be read, so that a board and a search's own position are judged alike.
 */
@FunctionalInterface
public interface Stones {
  int EMPTY = 0;
  int X = 1;
  int O = 2;
  int OFF_BOARD = 3;

  /** One of the four codes. A reader that walks a line stops at the first cell off the board. */
  int codeAt(int row, int col);
}
