package io.github.gridgames.bench;

import io.github.gridgames.Cell;

/** Numbers Ultimate's moves as its specialists do: nine times the small board, plus the place. */
final class SmallBoards {
  private SmallBoards() {}

  static int moveOf(Cell cell) {
    return 9 * (cell.row() / 3 * 3 + cell.col() / 3) + cell.row() % 3 * 3 + cell.col() % 3;
  }

  static Cell cellOf(int move) {
    return new Cell(move / 27 * 3 + move % 9 / 3, move / 9 % 3 * 3 + move % 3);
  }
}
