package io.github.gridgames.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The queries that work on whole words, beside twins that look at one cell at a time. */
class BoardGeometryTest {
  /** Sizes on both sides of a word, a page and a row of 64. */
  static Stream<Board> boards() {
    Random random = new Random(1);
    return Stream.of(
            "1x1 1x64 64x1 8x8 2x32 7x9 5x13 11x11 3x63 3x64 3x65 2x130 70x2 33x32".split(" "))
        .flatMap(
            size -> Stream.of(3, 4, 8).map(odds -> randomBoard(size.split("x"), odds, random)));
  }

  private static Board randomBoard(String[] size, int odds, Random random) {
    Board board = new Board(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
    for (Cell cell : board.emptyCells()) {
      int draw = random.nextInt(odds);
      board = draw == 0 ? board : board.place(cell, draw == 1 ? Mark.O : Mark.X);
    }
    return board;
  }

  private static List<Cell> cellsOf(Board board) {
    return new Board(board.rows(), board.cols()).emptyCells();
  }

  @ParameterizedTest
  @MethodSource("boards")
  void neighborsAndGroupsAreThoseOfAPlainWalk(Board board) {
    for (Adjacency adjacency : Adjacency.values()) {
      Map<Cell, List<Cell>> groups = new HashMap<>();
      for (Cell cell : cellsOf(board)) {
        assertEquals(around(board, cell, adjacency), board.neighbors(cell, adjacency));
        if (!groups.containsKey(cell)) {
          List<Cell> group = walk(board, cell, adjacency);
          group.forEach(member -> groups.put(member, group));
        }
        assertEquals(groups.get(cell), board.group(cell, adjacency));
      }
    }
  }

  private static List<Cell> around(Board board, Cell cell, Adjacency adjacency) {
    return adjacency.steps().stream()
        .map(step -> cell.plus(step.row(), step.col()))
        .filter(board::contains)
        .sorted()
        .toList();
  }

  private static List<Cell> walk(Board board, Cell start, Adjacency adjacency) {
    Set<Cell> seen = new TreeSet<>(List.of(start));
    for (Deque<Cell> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      for (Cell next : around(board, open.pop(), adjacency)) {
        if (board.markAt(next).equals(board.markAt(start)) && seen.add(next)) {
          open.add(next);
        }
      }
    }
    return List.copyOf(seen);
  }

  @ParameterizedTest
  @MethodSource("boards")
  void aFlankedRunIsTheEnemysUpToAnOwnMark(Board board) {
    for (Cell cell : cellsOf(board)) {
      for (Cell step : Adjacency.AROUND.steps()) {
        Set<Cell> run = new TreeSet<>();
        Cell next = cell.plus(step.row(), step.col());
        for (; board.holds(next, Mark.X); next = next.plus(step.row(), step.col())) {
          run.add(next);
        }
        assertEquals(
            board.holds(next, Mark.O) ? List.copyOf(run) : List.of(),
            board.flanked(cell, step, Mark.O));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("boards")
  void aRegionHoldsTheMarksOfItsRectangle(Board board) {
    Random random = new Random(board.hashCode());
    for (int i = 0; i < 20; i++) {
      Cell corner = new Cell(random.nextInt(board.rows()), random.nextInt(board.cols()));
      int rows = 1 + random.nextInt(board.rows() - corner.row());
      int cols = 1 + random.nextInt(board.cols() - corner.col());
      Board expected = new Board(rows, cols);
      for (Cell cell : cellsOf(expected)) {
        Optional<Mark> mark = board.markAt(corner.plus(cell.row(), cell.col()));
        expected = mark.isPresent() ? expected.with(cell, mark.get()) : expected;
      }
      assertThat(board.region(corner, rows, cols)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("boards")
  void theEmptyCellsInBlocksAreThoseThatDivideDownToThem(Board board) {
    Random random = new Random(board.hashCode());
    for (int i = 0; i < 20; i++) {
      int rows = 1 + random.nextInt(board.rows());
      int cols = 1 + random.nextInt(board.cols());
      List<Cell> blocks =
          new ArrayList<>(cellsOf(new Board(board.rows() / rows, board.cols() / cols)));
      blocks.removeIf(block -> random.nextInt(3) == 0);
      Collections.shuffle(blocks, random);
      assertEquals(
          board.emptyCells().stream()
              .filter(cell -> blocks.contains(new Cell(cell.row() / rows, cell.col() / cols)))
              .toList(),
          board.emptyCellsInBlocks(blocks, rows, cols));
    }
  }

  @Test
  void aBlockMustLieWhollyOnTheBoard() {
    for (Cell block : List.of(new Cell(0, 2), new Cell(-1, 0), new Cell(1 << 30, 0))) {
      assertThatExceptionOfType(OutOfBounds.class)
          .isThrownBy(() -> new Board(9).emptyCellsInBlocks(List.of(block), 4, 4));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Board(9).emptyCellsInBlocks(List.of(), 0, 3));
  }

  @ParameterizedTest
  @MethodSource("boards")
  void changesAreTheCellsThatDiffer(Board board) {
    Board other = board;
    for (Cell cell : cellsOf(board)) {
      other = (cell.row() + cell.col()) % 5 == 0 ? other.with(cell, Mark.O) : other;
    }
    Board later = other;
    assertThat(later.changesSince(board))
        .isEqualTo(
            cellsOf(board).stream().filter(c -> !board.markAt(c).equals(later.markAt(c))).toList());
    assertThat(later.count(Mark.O)).isEqualTo(later.toString().replaceAll("[^O]", "").length());
  }

  @Test
  void offTheBoardNothingIsEmptyOrHeldAndOtherQueriesAreRefused() {
    Board board = Board.parse("XO./X../...");
    Cell off = new Cell(-1, 0);
    assertThat(board.isEmpty(off) || board.holds(off, Mark.X)).isFalse();
    assertThat(board.leader()).contains(Mark.X);
    assertThat(board.without(new Cell(0, 0)).leader()).isEmpty();
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> board.group(off, Adjacency.HEX));
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> board.region(new Cell(1, 1), 3, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.flanked(new Cell(1, 1), new Cell(0, 0), Mark.X));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.changesSince(new Board(4)))
        .withMessage("This board is 3x3, but the earlier one is 4x4");
  }

  @Test
  void noListOfCellsCanBeChanged() {
    Cell corner = new Cell(0, 0);
    List<Consumer<List<Cell>>> changes =
        List.of(
            cells -> cells.add(corner),
            cells -> cells.set(0, corner),
            cells -> cells.remove(cells.get(0)),
            cells -> cells.removeIf(cell -> true),
            cells -> cells.sort(null),
            List::clear);
    for (Board board : List.of(new Board(3), new Board(9))) {
      for (List<Cell> cells :
          List.of(board.neighbors(corner, Adjacency.HEX), board.group(corner, Adjacency.HEX))) {
        for (Consumer<List<Cell>> change : changes) {
          assertThatExceptionOfType(UnsupportedOperationException.class)
              .isThrownBy(() -> change.accept(cells));
        }
      }
    }
  }
}
