package io.github.gridgames.console;

import static io.github.gridgames.console.ConsoleTest.backgrounds;
import static io.github.gridgames.console.ConsoleTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The games in which turns need not alternate, marks leave the board, or play never ends. */
class VariantConsoleTest {
  @Test
  void ultimateShowsWhereOneMayMove() throws IOException {
    assertThat(play("ultimate o=human", "d6", "e5"))
        .containsSubsequence(
            "X plays on any open board.",
            """
               a b c   d e f   g h i
            9  . . . | . . . | . . .
            8  . . . | . . . | . . .
            7  . . . | . . . | . . .
              -------+-------+-------
            6  . . . | X . . | . . .
            """,
            "O plays on the top left board.",
            "O may not play e5: the last move sends you to the small board at the top left.");
    assertThat(backgrounds("ultimate o=human", "e5")).hasSize(81 + 8);
  }

  @Test
  void ultimateNamesTheBoardsThatAreWon() {
    assertThat(play("ultimate o=human", "d6 b8 e6 e8 f6 h8 e4".split(" ")))
        .contains("X has won: center.\nX plays on any open board.\n")
        .endsWith("X may not play e4: its small board is won.\nX> \n");
  }

  @ParameterizedTest
  @CsvSource({
    "tictactoe, 3, c, true",
    "gomoku k=4, 15, o, true",
    "renju, 15, o, true",
    "connect4 k=3, 6, g, false",
    "ultimate, 9, i, false",
    "vanishing, 3, c, false",
    "connect6, 19, s, false",
    "pente, 19, s, false"
  })
  void eachGameHasItsUsualBoardAndOffersAPassOnlyIfItHasOne(
      String game, int rows, String lastColumn, boolean passes) {
    String out = play(game);
    assertThat(out).contains(" " + lastColumn + "\n" + rows + "  .");
    assertThat(out.contains("pass")).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({
    "ultimate, b2, O plays on the center board.",
    "vanishing, a1 a2 b1 b2 c3 a3, X's next move lifts a1.",
    "connect6, b2, O has two marks to place.",
    "pente, a1 b1 a9 c1 d1, 'Pairs taken: X 1, O 0.'"
  })
  void misereShowsWhatTheVariantDoes(String game, String moves, String remark) {
    assertThat(play(game + " misere o=human", moves.split(" "))).contains(remark);
  }

  @Test
  void vanishingNamesTheMarkThatGoesNext() {
    assertThat(play("vanishing o=human", "a1 a2 b1 b2 c3 a3 c1".split(" ")))
        .containsSubsequence("X's next move lifts a1.", "1  . X X\nO's next move lifts a2.");
    assertThat(play("vanishing marks=2")).contains("2 marks can make no line of 3.");
  }

  @Test
  void hintsBotsAndReviewsKnowWhichMarkIsOldest() {
    // X's a1 goes next, so b2 makes a line and c1 does not.
    String[] moves = "a1 a2 b1 c3 b3 c2 hint c1 resign review".split(" ");
    assertThat(play("vanishing o=human", moves))
        .containsSubsequence("Hint: b2 wins the game.", "Move 7: X played c1", "b2 gave 100%");
    assertThat(play("ultimate o=easy seed=1", "e5")).containsPattern("O plays [d-f][4-6]\\.");
  }

  @Test
  void botsPauseInAGameThatNeverEnds() {
    String out = play("vanishing 10 k=10 x=random o=random seed=1", "more");
    assertThat(out.split("The bots pause after 100 moves")).hasSize(3);
  }

  @Test
  void inConnect6EachSidePlacesTwo() {
    assertThat(play("connect6 9 o=random seed=1", "e5"))
        .contains("X has one mark to place.")
        .containsPattern("O plays \\w\\d \\w\\d\\.\nX has two marks to place.\nX> ");
    assertThat(play("connect6 9 o=human", "e5", "a1", "undo").lines())
        .filteredOn(line -> line.contains("to place"))
        .containsExactly(
            "X has one mark to place.",
            "O has two marks to place.",
            "O has one mark to place.",
            "O has two marks to place.");
  }

  @Test
  void penteCountsThePairsUpToTheWin() {
    StringBuilder moves = new StringBuilder();
    for (int row = 1; row <= 9; row += 2) {
      moves.append("a# b# i# c# d# g# ".replace("#", Integer.toString(row)));
    }
    assertThat(play("pente 9 o=human", moves.toString().split(" ")))
        .containsSubsequence(
            "1  X . . X . . . . X\nPairs taken: X 1, O 0.",
            "Pairs taken: X 4, O 0.",
            "Five pairs are taken.\nX wins.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ultimate", "vanishing", "connect6 7", "pente 7"})
  void aSaveBringsItsVariantBack(String game, @TempDir Path folder) {
    Path file = folder.resolve("game.txt");
    String[] saved = play(game + " o=human", "b2", "pass", "save " + file).split("[XO]> ");
    assertThat(saved[2]).contains("may not pass");
    assertThat(play("gomoku o=human load=" + file)).contains(saved[1]);
  }

  @Test
  void twoPassesInARowAreADraw() {
    assertThat(play("gomoku 7 o=human", "pass", "a1", "pass", "pass", "undo"))
        .containsSubsequence("X passes.", "1  O .", "X passes.", "O passes.", "a draw.", "O> ");
  }
}
