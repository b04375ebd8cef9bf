package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The obvious win check: try every stretch of k cells. */
public record SlowLines(int k, boolean exact) {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  public Optional<Mark> winner(Board board) {
    return List.of(Mark.X, Mark.O).stream()
        .filter(mark -> !cellsOf(board, mark).isEmpty())
        .findFirst();
  }

  public List<Cell> cellsOf(Board board, Mark mark) {
    TreeSet<Cell> cells =
        new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col));
    for (int index = 0; index < board.rows() * board.cols(); index++) {
      Cell first = new Cell(index / board.cols(), index % board.cols());
      for (int[] direction : DIRECTIONS) {
        List<Cell> stretch =
            IntStream.range(0, k).mapToObj(i -> step(first, direction, i)).toList();
        boolean longer =
            holds(board, step(first, direction, -1), mark)
                || holds(board, step(first, direction, k), mark);
        if (stretch.stream().allMatch(cell -> holds(board, cell, mark)) && !(exact && longer)) {
          cells.addAll(stretch);
        }
      }
    }
    return List.copyOf(cells);
  }

  private static Cell step(Cell from, int[] direction, int count) {
    return new Cell(from.row() + count * direction[0], from.col() + count * direction[1]);
  }

  private static boolean holds(Board board, Cell cell, Mark mark) {
    return board.contains(cell) && board.markAt(cell).equals(Optional.of(mark));
  }
}
