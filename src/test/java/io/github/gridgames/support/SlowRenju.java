package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renju's fouls as the rules word them, trying every point on an immutable board. */
public final class SlowRenju {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private SlowRenju() {}

  /**
   * What X would make on an empty cell: "five", "overline", "double four", "double three" or "".
   */
  public static String verdict(Board before, Cell move) {
    Board board = before.place(move, Mark.X);
    if (Stream.of(DIRECTIONS).anyMatch(line -> run(board, move, line).size() == 5)) {
      return "five";
    }
    if (Stream.of(DIRECTIONS).anyMatch(line -> run(board, move, line).size() > 5)) {
      return "overline";
    }
    if (Stream.of(DIRECTIONS).mapToInt(line -> Set.copyOf(fours(board, move, line)).size()).sum()
        >= 2) {
      return "double four";
    }
    long threes = Stream.of(DIRECTIONS).filter(line -> hasRealThree(board, move, line)).count();
    return threes >= 2 ? "double three" : "";
  }

  private static boolean hasRealThree(Board board, Cell move, int[] line) {
    for (Cell next : emptyCellsNear(board, move, line)) {
      List<Set<Cell>> fours = fours(board.place(next, Mark.X), move, line);
      boolean straight =
          fours.stream()
              .anyMatch(four -> four.contains(next) && Collections.frequency(fours, four) == 2);
      if (straight && verdict(board, next).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** For each cell that completes exactly five through the move, the other four stones. */
  private static List<Set<Cell>> fours(Board board, Cell move, int[] line) {
    List<Set<Cell>> fours = new ArrayList<>();
    for (Cell next : emptyCellsNear(board, move, line)) {
      Set<Cell> stones = run(board.place(next, Mark.X), move, line);
      if (stones.size() == 5 && stones.remove(next)) {
        fours.add(stones);
      }
    }
    return fours;
  }

  private static List<Cell> emptyCellsNear(Board board, Cell cell, int[] line) {
    return IntStream.rangeClosed(-4, 4)
        .mapToObj(count -> step(cell, line, count))
        .filter(near -> board.contains(near) && board.markAt(near).isEmpty())
        .toList();
  }

  private static Set<Cell> run(Board board, Cell cell, int[] line) {
    Set<Cell> stones = new HashSet<>();
    for (int way : new int[] {-1, 1}) {
      for (Cell next = cell; isBlack(board, next); next = step(next, line, way)) {
        stones.add(next);
      }
    }
    return stones;
  }

  private static boolean isBlack(Board board, Cell cell) {
    return board.contains(cell) && board.markAt(cell).equals(Optional.of(Mark.X));
  }

  private static Cell step(Cell from, int[] line, int count) {
    return new Cell(from.row() + count * line[0], from.col() + count * line[1]);
  }
}
