package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.IntList;

/**
 * The cells where a mark would join, or block, a line that has a mark in it and room to win.
 * Keeping them exactly would slow every move, so it keeps all that may be, and sifts those when
 * asked.
 */
final class NearPlay {
  private final PaddedGrid grid;
  private final int reach;
  private final int weakest;

  /** The cells near play at the root, and those in reach of any move since, even one undone. */
  private final CellBits possible;

  private final CellBits everPlayed;

  NearPlay(PaddedGrid grid, Shapes shapes) {
    this.grid = grid;
    reach = shapes.rule().reach();
    weakest = shapes.weakestWithCompany();
    possible = new CellBits(grid.size());
    everPlayed = new CellBits(grid.size());
  }

  void noteAtRoot(int cell, int codes) {
    if (includes(codes)) {
      possible.add(cell);
    }
  }

  void noteMove(int cell) {
    if (!everPlayed.contains(cell)) {
      everPlayed.add(cell);
      for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
        for (int along = -reach; along <= reach; along++) {
          possible.add(cell + along * grid.step(direction));
        }
      }
    }
  }

  /** Takes both sides' codes. */
  boolean includes(int codes) {
    return Shapes.atLeast(codes, weakest) != 0;
  }

  /** Lists those that have at least a shape among the masked part of their codes. */
  void list(int[] codesByCell, int shape, int mask, IntList list) {
    possible.sift(codesByCell, shape, mask, list);
  }
}
