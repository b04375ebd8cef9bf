package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Rules such as users write, of which the bots are told nothing. */
final class OwnRules {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  private static final int[][] HEX_NEIGHBORS = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}};

  /** Whoever fills a 2x2 block wins. */
  static final WinStrategy SQUARE =
      anyMark(
          (board, cell) ->
              Stream.of(new int[] {0, 1}, new int[] {1, 0}, new int[] {1, 1})
                  .allMatch(step -> at(board, cell, step, 1).equals(board.markAt(cell))));

  /** Exactly five wins, unless the other side holds both ends. */
  static final WinStrategy CARO = anyMark(OwnRules::startsCaroFive);

  /** Five in a row, with lines that go on at the opposite edge. */
  static final WinStrategy WRAPPED = anyMark(OwnRules::startsWrappedFive);

  /** Hex: X joins the top to the bottom, and O the left to the right. It has no few shapes. */
  static final WinStrategy HEX =
      board -> Stream.of(Mark.values()).filter(mark -> joinsItsEdges(board, mark)).findFirst();

  private OwnRules() {}

  /** The same rules, but not recognizably. */
  static WinStrategy hidden(WinStrategy rules) {
    return rules::winner;
  }

  private static WinStrategy anyMark(BiPredicate<Board, Cell> wins) {
    return board -> {
      for (Mark mark : Mark.values()) {
        for (Cell cell : board.cellsOf(mark)) {
          if (wins.test(board, cell)) {
            return Optional.of(mark);
          }
        }
      }
      return Optional.empty();
    };
  }

  private static boolean startsCaroFive(Board board, Cell cell) {
    Optional<Mark> own = board.markAt(cell);
    for (int[] step : DIRECTIONS) {
      int length = 1;
      while (at(board, cell, step, length).equals(own)) {
        length++;
      }
      if (length == 5
          && !at(board, cell, step, -1).equals(own)
          && (at(board, cell, step, -1).isEmpty() || at(board, cell, step, 5).isEmpty())) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWrappedFive(Board board, Cell cell) {
    for (int[] step : DIRECTIONS) {
      int length = 1;
      while (length < 5
          && board.markAt(wrapped(board, cell, step, length)).equals(board.markAt(cell))) {
        length++;
      }
      if (length == 5) {
        return true;
      }
    }
    return false;
  }

  private static boolean joinsItsEdges(Board board, Mark mark) {
    ToIntFunction<Cell> progress = mark == Mark.X ? Cell::row : Cell::col;
    List<Cell> reached = new ArrayList<>(board.cellsOf(mark));
    reached.removeIf(cell -> progress.applyAsInt(cell) > 0);
    for (int i = 0; i < reached.size(); i++) {
      for (int[] step : HEX_NEIGHBORS) {
        Cell next = new Cell(reached.get(i).row() + step[0], reached.get(i).col() + step[1]);
        if (at(board, next, step, 0).orElse(null) == mark && !reached.contains(next)) {
          reached.add(next);
        }
      }
    }
    return reached.stream().anyMatch(cell -> progress.applyAsInt(cell) == board.rows() - 1);
  }

  private static Optional<Mark> at(Board board, Cell from, int[] step, int times) {
    Cell cell = new Cell(from.row() + times * step[0], from.col() + times * step[1]);
    return board.contains(cell) ? board.markAt(cell) : Optional.empty();
  }

  private static Cell wrapped(Board board, Cell from, int[] step, int times) {
    return new Cell(
        Math.floorMod(from.row() + times * step[0], board.rows()),
        Math.floorMod(from.col() + times * step[1], board.cols()));
  }
}
