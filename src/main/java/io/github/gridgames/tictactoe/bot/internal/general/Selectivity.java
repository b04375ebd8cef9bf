package io.github.gridgames.tictactoe.bot.internal.general;

/** Says where a {@link GeneralSearch} stops, and which moves it passes over. */
interface Selectivity {
  /** Depths count in parts of a move. */
  int PLY = 16;

  int GO_ON = Integer.MIN_VALUE;

  /** Keeps its results apart from those of other kinds of search, in the one table. */
  long salt(int depth);

  /**
   * The score of the path's position if it is not to be searched, and else {@link #GO_ON}. It may
   * tell the queue which moves matter.
   */
  int shortcut(int depth, int alpha, int beta, long entry, MoveQueue queue);

  /** Whether the queue's last move and all after it are left out, given the best score so far. */
  boolean isEnough(int depth, MoveQueue queue, int best);

  /** The depth that a side's move, just played, uses up. Above a ply, it is a reduction. */
  int cost(int mover, int surprise);
}
