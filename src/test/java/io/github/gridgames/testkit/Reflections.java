package io.github.gridgames.testkit;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A board as it looks from other sides. */
final class Reflections {
  private Reflections() {}

  /** Mirrored, upside down and, if it is square, transposed: together they make every turn. */
  static List<UnaryOperator<Cell>> of(Board board) {
    List<UnaryOperator<Cell>> reflections = new ArrayList<>();
    reflections.add(cell -> new Cell(cell.row(), board.cols() - 1 - cell.col()));
    reflections.add(cell -> new Cell(board.rows() - 1 - cell.row(), cell.col()));
    if (board.rows() == board.cols()) {
      reflections.add(cell -> new Cell(cell.col(), cell.row()));
    }
    return reflections;
  }

  static Board image(Board board, UnaryOperator<Cell> move, UnaryOperator<Mark> repaint) {
    Board image = new Board(board.rows(), board.cols());
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        image = image.place(move.apply(cell), repaint.apply(mark));
      }
    }
    return image;
  }
}
