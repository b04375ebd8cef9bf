package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
  private static final Board GOMOKU = new Board(15);
  private static final WinStrategy CONNECT_FOUR = new Gravity(new KInARow(4));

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
          h8 -- i9        | 4 | is a pass, which is no cell; call GameNotation.fromMoves
          4453            | 1 | GameNotation.fromMoves reads a list of digits
          4453.           | 1 | GameNotation.fromMoves reads a list of digits
          h8-i9           | 3 | expected a move such as h8
          """)
  void refusesWithThePlaceAndTheCause(String text, int column, String cause) {
    assertUnreadable(() -> GameNotation.readMoves(text, GOMOKU), 1, column, cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4453",
        "4 4 5 3",
        "4,4, 5;3",
        "44 53",
        "4453.",
        "1. 4 4\n2. 5 3",
        "1) 4 1... 4 2) 53 3)",
        "d1 d2 e1 c1"
      })
  void connectFoursDigitsCountColumnsFromOne(String typed) {
    for (String text : Pasted.formsOf(typed)) {
      Game game = GameNotation.fromMoves(text, new Board(6, 7), CONNECT_FOUR);
      assertThat(game.board().toString()).endsWith("...O...\n..OXX..");
      assertThat(GameNotation.toMoves(game)).isEqualTo("4453");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          3302      | 3 | if these count from 0, add 1 to each
          448       | 3 | '8' is no column, as they run from 1 to 7
          4444444   | 7 | move 7, column 4, is illegal. The column is full
          12121212  | 8 | The game is over
          4.4.5.3   | 1 | not the next move number
          1.2.3     | 3 | not the next move number
          6146 12   | 6 | either a score or more moves
          4-4       | 2 | expected a column such as 4
          d1 4      | 4 | neither a move
          """)
  void digitsAreRefusedWithThePlaceAndTheCause(String text, int column, String cause) {
    assertUnreadable(
        () -> GameNotation.fromMoves(text, new Board(6, 7), CONNECT_FOUR), 1, column, cause);
  }

  @Test
  void digitsNeedGravityAndAtMostNineColumns() {
    assertUnreadable(
        () -> GameNotation.fromMoves("44", GOMOKU, new Renju()), 1, 1, "under Gravity");
    assertUnreadable(
        () -> GameNotation.fromMoves("44", new Board(6, 10), CONNECT_FOUR), 1, 1, "up to 9");
    assertThat(GameNotation.toMoves(GameNotation.fromMoves("J1", new Board(6, 10), CONNECT_FOUR)))
        .isEqualTo("j1");
  }

  @Test
  void twoDashesAreAPass() {
    Game game = GameNotation.fromMoves("1. h8 h9 2. --g8", GOMOKU, new Renju());
    assertThat(game.board().cellsOf(Mark.O)).hasSize(2);
    assertThat(GameNotation.toMoves(game)).isEqualTo("h8 h9 -- g8");
    assertThat(
            GameNotation.toMoves(
                GameNotation.fromMoves("44--5----", new Board(6, 7), CONNECT_FOUR)))
        .isEqualTo("44 -- 5 -- --");
  }

  @Test
  void aListCannotSayThatOBegins() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameNotation.toMoves(new Game(GOMOKU, new Renju(), Mark.O)))
        .withMessageContaining("cannot say that O moves first");
  }

  @Seeded
  void aGameComesBackButForADeclaredEnding(@ForAll("games") Game game) {
    Game loaded =
        GameNotation.fromMoves(GameNotation.toMoves(game), game.start().board(), game.rules());
    if (game.toString().contains(" by ") || game.toString().contains(" on time")) {
      assertThat(game.undo()).isTrue();
      assertThat(!loaded.isOver() || loaded.undo()).isTrue();
    }
    assertThat(loaded.states()).isEqualTo(game.states());
  }

  @Provide
  Arbitrary<Game> games() {
    return Recorded.games();
  }

  @Test
  void aCellOffTheBoardHasNoName() {
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> GameNotation.writeMoves(List.of(new Cell(15, 0)), GOMOKU));
  }
}
