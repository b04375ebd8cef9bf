package io.github.gridgames.tictactoe.internal.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedMarksTest {
  @ParameterizedTest
  @CsvSource({"1,1", "4,8", "3,11", "32,32", "25,41", "70,61"})
  void aListOfCellsAgreesWithAnArrayHoweverItIsRead(int rows, int cols) {
    Random random = new Random(rows);
    byte[] codes = new byte[rows * cols];
    for (int index = 0; index < codes.length; index++) {
      // The second thousand is all X, so that whole blocks hold no cell of the other lists.
      codes[index] = (byte) (index / 1100 == 1 ? Stones.X : random.nextInt(3));
    }
    for (int code : new int[] {Stones.EMPTY, Stones.X, Stones.O}) {
      List<Cell> expected =
          IntStream.range(0, codes.length)
              .filter(index -> codes[index] == code)
              .mapToObj(index -> new Cell(index / cols, index % cols))
              .toList();
      List<Cell> cells = PackedMarks.of(codes, cols).cellsHolding(code);
      assertThat(IntStream.range(0, cells.size()).mapToObj(cells::get).toList())
          .isEqualTo(expected);
      assertThat(cells.stream().toList()).isEqualTo(expected);
      assertThat(
              new Board(rows + 1, cols + 1).emptyCells().stream().filter(cells::contains).toList())
          .isEqualTo(expected);
    }
  }

  @Seeded
  void liftingAMarkUndoesPlacingIt(@ForAll("boards") Board board) {
    for (Cell cell : board.emptyCells()) {
      Board lifted = board.place(cell, Mark.O).without(cell);
      assertThat(lifted).isEqualTo(board).hasSameHashCodeAs(board);
      assertThat(lifted.without(cell).emptyCells()).hasSize(board.emptyCells().size());
    }
    assertThatThrownBy(() -> board.without(new Cell(0, board.cols())).isFull())
        .isInstanceOf(OutOfBounds.class);
  }

  @Provide
  Arbitrary<Board> boards() {
    return GridArbitraries.boards();
  }
}
