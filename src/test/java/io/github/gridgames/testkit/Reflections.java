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
  static List<Board> of(Board board) {
    List<Board> images = new ArrayList<>();
    images.add(image(board, c -> new Cell(c.row(), board.cols() - 1 - c.col()), mark -> mark));
    images.add(image(board, c -> new Cell(board.rows() - 1 - c.row(), c.col()), mark -> mark));
    if (board.rows() == board.cols()) {
      images.add(image(board, c -> new Cell(c.col(), c.row()), mark -> mark));
    }
    return images;
  }

  static Board withMarksSwapped(Board board) {
    return image(board, cell -> cell, Mark::opponent);
  }

  private static Board image(Board board, UnaryOperator<Cell> move, UnaryOperator<Mark> repaint) {
    Board image = new Board(board.rows(), board.cols());
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        image = image.place(move.apply(cell), repaint.apply(mark));
      }
    }
    return image;
  }
}
