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
  private final int carry;

  /** The cells near play at the root, and those in reach of any move since, even one undone. */
  private final CellBits possible;

  private final CellBits everPlayed;

  NearPlay(PaddedGrid grid, Shapes shapes) {
    this.grid = grid;
    reach = shapes.rule().reach();
    carry = 0x11111111 * (8 - shapes.weakestWithCompany());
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
    return company(codes) != 0;
  }

  void list(int[] codesByCell, IntList list) {
    list.clear();
    possible.addTo(list);
    int kept = 0;
    for (int i = 0; i < list.size(); i++) {
      int cell = list.get(i);
      list.set(kept, cell);
      kept += Integer.signum(company(codesByCell[cell]) >>> 1);
    }
    list.truncate(kept);
  }

  /** A bit for each of the eight shapes that empty space does not have. */
  private int company(int codes) {
    // A shape from 8 up has its top bit set already; the carry is what takes the weakest shape with
    // company, and so every stronger one, up to 8.
    return (((codes & 0x77777777) + carry) | codes) & 0x88888888;
  }
}
