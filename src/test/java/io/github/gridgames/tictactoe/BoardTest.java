package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  @Test
  void placingMakesANewBoardAndLeavesTheOld() {
    Board empty = new Board(2, 3);
    Board next = empty.place(new Cell(1, 2), Mark.O);
    assertThat(next).looksLike(".../..O").hasMark(new Cell(1, 2), Mark.O);
    assertThat(empty).looksLike(".../...");
  }

  @ParameterizedTest
  @CsvSource({"0,3", "3,0", "257,1", "1,257", "-1,-1", "2147483647,2147483647"})
  void aSideIsOneTo256Cells(int rows, int cols) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Board(rows, cols))
        .withMessageContaining(rows + "x" + cols);
  }

  @ParameterizedTest
  @CsvSource({"-1,0", "0,-1", "2,0", "0,3", "-2147483648,2147483647"})
  void aCellOffTheBoardIsRefusedInQueriesToo(int row, int col) {
    Board board = new Board(2, 3);
    Cell cell = new Cell(row, col);
    assertThat(board.contains(cell)).isFalse();
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> board.markAt(cell))
        .withMessage("Cell %s is off the 2x3 board", cell);
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> board.place(cell, Mark.X).isFull());
  }

  @Test
  void anOccupiedCellIsRefusedWithItsMark() {
    assertThatExceptionOfType(CellOccupied.class)
        .isThrownBy(() -> Board.parse(".O").place(new Cell(0, 1), Mark.X).isFull())
        .withMessage("Cell (0,1) is occupied by O")
        .matches(refusal -> refusal.cell().equals(new Cell(0, 1)) && refusal.mark() == Mark.O);
  }

  @ParameterizedTest
  @CsvSource({"1,1", "4,8", "3,11", "8,8", "32,33", "33,33", "47,47", "1,256", "256,256"})
  void agreesWithAMapOfCellsAtEverySize(int rows, int cols) {
    Random random = new Random(rows * 1000L + cols);
    List<Cell> all =
        IntStream.range(0, rows * cols).mapToObj(i -> new Cell(i / cols, i % cols)).toList();
    Map<Cell, Mark> model = new HashMap<>();
    Board board = new Board(rows, cols);
    for (Cell cell : all) {
      if (random.nextInt(3) > 0) {
        model.put(cell, random.nextBoolean() ? Mark.X : Mark.O);
        board = board.place(cell, model.get(cell));
      }
    }
    List<Cell> empty = all.stream().filter(cell -> !model.containsKey(cell)).toList();
    assertThat(all.stream().map(board::markAt).toList())
        .isEqualTo(all.stream().map(cell -> Optional.ofNullable(model.get(cell))).toList());
    assertThat(List.copyOf(board.emptyCells())).isEqualTo(empty);
    assertThat(IntStream.range(0, empty.size()).mapToObj(board.emptyCells()::get).toList())
        .isEqualTo(empty);
    for (Mark mark : Mark.values()) {
      assertThat(board.cellsOf(mark))
          .isEqualTo(all.stream().filter(cell -> model.get(cell) == mark).toList());
    }
    assertThat(board.isFull()).isEqualTo(empty.isEmpty());
    assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
  }

  @Test
  void boardsDifferByShapeAndByAnyMark() {
    List<Board> boards =
        List.of(
            new Board(2, 3),
            new Board(3, 2),
            new Board(2, 2),
            Board.parse("X../..."),
            Board.parse("O../..."),
            new Board(40),
            new Board(40).place(new Cell(39, 39), Mark.X));
    assertThat(boards).doesNotHaveDuplicates();
    assertThat(boards.stream().map(Board::hashCode)).doesNotHaveDuplicates();
    assertThat(boards).allMatch(board -> boards.stream().filter(board::equals).count() == 1);
  }

  @Test
  void theListOfEmptyCellsIsUnmodifiableAndEnds() {
    List<Cell> cells = Board.parse("X.").emptyCells();
    assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(cells::clear);
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> cells.get(1));
    Iterator<Cell> iterator = cells.iterator();
    assertThat(iterator.next()).isEqualTo(new Cell(0, 1));
    assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(iterator::next);
  }
}
