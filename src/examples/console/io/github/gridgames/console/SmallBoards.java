package io.github.gridgames.console;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import java.util.List;
import java.util.Optional;

/** Ultimate's nine boards, as a player speaks of them. */
record SmallBoards(Board board) {
  static final int SIDE = 3;

  private static final List<String> NAMES =
      List.of(
          "top left",
          "top",
          "top right",
          "left",
          "center",
          "right",
          "bottom left",
          "bottom",
          "bottom right");

  /** Such as "the top left board". */
  static String holding(List<Cell> legalMoves) {
    List<String> names = legalMoves.stream().map(SmallBoards::nameAt).distinct().toList();
    return names.size() == 1 ? "the " + names.get(0) + " board" : "any open board";
  }

  /** Who has won the small board that the cell is on. */
  Optional<Mark> ownerAt(Cell cell) {
    Board small = new Board(SIDE);
    for (Mark mark : Mark.values()) {
      for (Cell held : board.cellsOf(mark)) {
        if (nameAt(held).equals(nameAt(cell))) {
          small = small.place(new Cell(held.row() % SIDE, held.col() % SIDE), mark);
        }
      }
    }
    return new ThreeInARow().winner(small);
  }

  /** Empty if the player has won none. */
  String namesWonBy(Mark player) {
    return board.cellsOf(player).stream()
        .filter(cell -> ownerAt(cell).equals(Optional.of(player)))
        .map(SmallBoards::nameAt)
        .distinct()
        .collect(joining(", "));
  }

  private static String nameAt(Cell cell) {
    return NAMES.get(cell.row() / SIDE * SIDE + cell.col() / SIDE);
  }
}
