package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameNotation;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
  private static final Board GOMOKU = new Board(15);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 i9 g10",
        "H8 I9 G10",
        "h8,i9, g10,",
        "h8;i9;g10",
        "h8i9g10",
        "1. h8 2. i9 3. g10",
        "1.h8 i9\n2.g10",
        "1) h8 1... i9 2) g10",
        "h8 i9 g10."
      })
  void readsMovesAsPeopleTypeThem(String typed) {
    for (String text : Pasted.formsOf(typed)) {
      assertThat(GameNotation.readMoves(text, GOMOKU))
          .containsExactly(new Cell(7, 7), new Cell(6, 8), new Cell(5, 6));
    }
  }

  @Test
  void a1IsTheBottomLeftAndColumnsGoOnAfterZ() {
    List<Cell> cells = List.of(new Cell(2, 0), new Cell(0, 25), new Cell(1, 26), new Cell(0, 255));
    assertThat(GameNotation.writeMoves(cells, new Board(3, 256))).isEqualTo("a1 z3 aa2 iv3");
  }

  @Test
  void noTextIsNoMoves() {
    assertThat(GameNotation.readMoves(" \n", GOMOKU)).isEmpty();
    assertThat(GameNotation.writeMoves(List.of(), GOMOKU)).isEmpty();
  }

  @Seeded
  void anyMovesComeBackWithOrWithoutSpaces(
      @ForAll @Size(max = 20) List<@IntRange(max = 65_535) Integer> indexes) {
    Board board = new Board(256);
    List<Cell> moves = indexes.stream().map(index -> new Cell(index / 256, index % 256)).toList();
    String text = GameNotation.writeMoves(moves, board);
    assertThat(GameNotation.readMoves(text, board)).isEqualTo(moves);
    assertThat(GameNotation.readMoves(text.replace(" ", ""), board)).isEqualTo(moves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h8 p1           | 4 | is off the board, which runs from a1 to o15
          h16             | 1 | off the board
          h0              | 1 | off the board
          h4294967304     | 1 | off the board
          mwlqkwx1        | 1 | off the board
          h8 i            | 5 | expected a row number
          h 8             | 2 | expected a row number
          h8 9            | 4 | neither a move
          1.h12.i9        | 3 | in 'h12.' the row may run into a move number
          h8-i9           | 3 | expected a move such as h8
          """)
  void refusesWithThePlaceAndTheCause(String text, int column, String cause) {
    assertUnreadable(() -> GameNotation.readMoves(text, GOMOKU), 1, column, cause);
  }

  @Test
  void aCellOffTheBoardHasNoName() {
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> GameNotation.writeMoves(List.of(new Cell(15, 0)), GOMOKU));
  }
}
