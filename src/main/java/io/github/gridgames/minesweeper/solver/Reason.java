package io.github.gridgames.minesweeper.solver;

/** How hard a step is, easiest first. The flags that can be proved count as known mines. */
public enum Reason {
  /** The first click, where that cannot lose. */
  FIRST_CLICK,
  /** One number has all its mines, or only as many covered neighbors as it shows. */
  ONE_NUMBER,
  /** Two numbers share some cells, as in the 1-1 and 1-2 patterns. */
  TWO_NUMBERS,
  /** Three numbers or more, but not the total. */
  SEVERAL_NUMBERS,
  /** The number of mines on the whole board, with any numbers. */
  MINE_TOTAL,
  /** Nothing is sure. */
  GUESS
}
