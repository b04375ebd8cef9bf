package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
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
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Locale;
import java.util.Random;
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
          h8 -- i9        | 4 | is a pass, not a cell; call GameNotation.fromMoves
          4453            | 1 | GameNotation.fromMoves reads a list of digits
          4453.           | 1 | GameNotation.fromMoves reads a list of digits
          h8 1-0          | 4 | a result such as 1-0 as the last word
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
          4444444   | 7 | this move is illegal, as column 4 is full
          12121212  | 8 | The game is over
          4.4.5.3   | 1 | not the next move number
          1.2.3     | 3 | not the next move number
          6146 12   | 6 | either a score or more moves
          6146,1    | 6 | either a score or more moves
          6146 1 25 | 6 | either a score or more moves
          44531-0   | 6 | expected a column such as 4
          4-4       | 2 | expected a column such as 4
          d1 4      | 4 | neither a move
          """)
  void digitsAreRefusedWithThePlaceAndTheCause(String text, int column, String cause) {
    assertUnreadable(
        () -> GameNotation.fromMoves(text, new Board(6, 7), CONNECT_FOUR), 1, column, cause);
  }

  @Test
  void aScoreIsRefusedOnAnyLine() {
    for (String text : Pasted.formsOf("4453 1\n4452 3")) {
      assertThatExceptionOfType(UnreadableText.class)
          .isThrownBy(() -> GameNotation.fromMoves(text, new Board(6, 7), CONNECT_FOUR))
          .withMessageContaining("'1' is either a score or more moves");
    }
    assertUnreadable(
        () -> GameNotation.fromMoves("4453\n4452 3", new Board(6, 7), CONNECT_FOUR), 2, 6, "score");
  }

  private static Game pente(String moves) {
    return GameNotation.fromMoves(moves, new Board(19), new Pente());
  }

  @Test
  void pentesRecordsSkipTheLetterI() {
    for (String text : Pasted.formsOf("1. K10 A1 2. J10 A3 3. H10 A5 4. G10 T19\n5. F10 1-0")) {
      Game game = pente(text);
      assertThat(GameNotation.toMoves(game)).isEqualTo("j10 a1 i10 a3 h10 a5 g10 s19 f10");
      assertThat(game.toString()).startsWith("X won\n");
    }
    assertUnreadable(() -> pente("K10 U1"), 1, 5, "runs from A1 to T19");
    assertUnreadable(() -> pente("K10 K10"), 1, 5, "move 2, K10, is illegal");
  }

  @ParameterizedTest
  @ValueSource(strings = {"k10 j9", "J10 K9", "K10 I9", "1. k10 i9", "K11 K10"})
  void anyOtherListSkipsNoLetterUnderPente(String text) {
    assertThat(pente(text).moves()).isEqualTo(GameNotation.readMoves(text, new Board(19)));
  }

  @Test
  void onlyPenteOnItsOwnBoardSkipsTheLetterI() {
    assertThat(GameNotation.fromMoves("K10", new Board(19), new KInARow(5)).moves())
        .containsExactly(new Cell(9, 10));
    assertThat(GameNotation.fromMoves("K10", new Board(13), new Pente()).moves())
        .containsExactly(new Cell(3, 10));
    String saved = GameNotation.write(pente("k10")).toUpperCase(Locale.ROOT);
    assertThat(GameNotation.read(saved).moves()).containsExactly(new Cell(9, 10));
  }

  @Test
  void aNumberedListInSmallLettersMayBeEitherKindAndIsRefused() {
    assertUnreadable(() -> pente("1. k10 j9"), 1, 4, "write capitals if they skip I");
  }

  @Seeded
  void aGameOfPenteReadsTheSameInBothAlphabets(@ForAll long seed) {
    Game game = pente("j10");
    Random random = new Random(seed);
    StringBuilder record = new StringBuilder("K10");
    for (int i = 0; i < 30 && !game.isOver(); i++) {
      Cell move = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
      game.play(move);
      record.append(' ').append("ABCDEFGHJKLMNOPQRST".charAt(move.col())).append(19 - move.row());
    }
    assertThat(pente(record.toString()).states()).isEqualTo(game.states());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          44 1-0          | X won by resignation
          1. 4 4 2. 0-1   | O won by resignation
          d1 d2, 0 – 1.   | O won by resignation
          4453. 1/2-1/2   | Draw by agreement
          ½-½             | Draw by agreement
          1212121 1-0     | X won
          """)
  void theLastWordMayBeTheResult(String typed, String state) {
    for (String text : Pasted.formsOf(typed)) {
      assertThat(GameNotation.fromMoves(text, new Board(6, 7), CONNECT_FOUR).toString())
          .startsWith(state + "\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0-1", "1/2-1/2"})
  void aResultMustAgreeWithTheMoves(String result) {
    assertUnreadable(
        () -> GameNotation.fromMoves("1212121 " + result, new Board(6, 7), CONNECT_FOUR),
        1,
        9,
        "by the moves X won");
  }

  private static Game connect6(String moves) {
    return GameNotation.fromMoves(moves, new Board(19), new Connect6());
  }

  @ParameterizedTest
  @CsvSource({
    "j10 a1a3 k10l10 a5a7 m10n10 a9a11 o10, X",
    "j10 a1a2 k12l15 a3a4 m10n17 a5c9 s1s3 a6, O"
  })
  void theSecondStoneOfAWinningTurnIsDropped(String won, Mark winner) {
    assertThat(connect6(won).winner()).contains(winner);
    assertThat(connect6(won + "s19").states()).isEqualTo(connect6(won).states());
    assertUnreadable(() -> connect6(won + "\nj10"), 2, 1, "is illegal");
    assertUnreadable(() -> connect6(won + "s19\ns18"), 2, 1, "The game is over");
    String saved = GameNotation.write(connect6(won)).replace("result", "s19 result");
    assertUnreadable(() -> GameNotation.read(saved), 6, 1, "The game is over");
  }

  @Test
  void noStoneFollowsATurnThatWinsWithItsSecond() {
    assertUnreadable(
        () -> connect6("j10 a1a3 k10l10 a5a7 m10n10 a9a11 s19o10\ns18"), 2, 1, "The game is over");
  }

  @ParameterizedTest
  @CsvSource({"X../.../O.., b2, X", "X.X/.../O.., b2, O"})
  void underVanishingTheCountsGiveTheFirstPlayer(String start, String move, Mark first) {
    Game game = GameNotation.fromMoves(move, Board.parse(start), new Vanishing(1, new KInARow(3)));
    assertThat(game.board().markAt(new Cell(1, 1))).contains(first);
    assertThat(GameNotation.toMoves(game)).isEqualTo(move);
  }

  @Test
  void aStoredListOpensFromAStartThatANewGameRefuses() {
    WinStrategy tooLong = new Vanishing(3, new KInARow(4));
    assertThat(GameNotation.fromMoves("a1 b2", new Board(3), tooLong).moves()).hasSize(2);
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
