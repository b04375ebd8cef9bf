package io.github.gridgames.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the console example with scripted input. */
class ConsoleTest {
  private static final String CODE = MinesweeperNotation.toCode(Layout.parse("S.*./...*/...."));

  private static final String DOUBLE_THREE_AT_H8 = "f8 a1 g8 a3 h6 a5 h7 a7";

  @TempDir private Path folder;

  static String play(String arguments, String... lines) {
    StringWriter out = new StringWriter();
    Main.run(
        arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")),
        Screen.plain(new StringReader(String.join("\n", lines)), new PrintWriter(out)));
    return out.toString().replace(System.lineSeparator(), "\n");
  }

  @Test
  void twoPeoplePlayTicTacToeToAWin() {
    assertThat(play("tictactoe o=human", "0 0", "1,1", "(0,1)", " 2  2 ", "(0, 2),"))
        .contains(
            """
               0 1 2
            0  X X X
            1  . O .
            2  . . O
            The line: (0,0) (0,1) (0,2).
            X wins.
            """);
  }

  @Test
  void labelsAndNamesFollowTheFormThatWasTyped() {
    assertThat(play("tictactoe o=human", "B2", "b2", "z9", "0 0", "c1"))
        .containsSubsequence(
            "   a b c\n3  . . .\n2  . X .\n1  . . .\n",
            "Cell b2 is occupied by X.",
            "Cell z9 is not on the board.",
            "   0 1 2\n0  O . .\n1  . X .\n2  . . .\n",
            "   a b c\n3  O . .\n2  . X .\n1  . . X\n");
  }

  @ParameterizedTest
  @CsvSource({"3, 3", "1, 5", "5, 1", "15, 15", "11, 26", "12, 40"})
  void aPipedBoardReadsBack(int rows, int cols) {
    Board expected = new Board(rows, cols).place(new Cell(0, 0), Mark.X);
    for (String topLeft : List.of("a" + rows, "0 0")) {
      String out = play("tictactoe o=human " + rows + "x" + cols, topLeft);
      assertThat(Board.parse(out.substring(out.indexOf("X> ") + 3, out.indexOf("O> "))))
          .isEqualTo(expected);
    }
  }

  @Test
  void aBoardIsPrintedOnceATurn() {
    assertThat(play("tictactoe", "b2", "hlep", "help").lines())
        .filteredOn(line -> line.contains("a b c"))
        .hasSize(2);
  }

  @Test
  void underGravityAColumnIsEnough() {
    assertThat(play("connect4 2x4 o=human", "d", "4", "D", "9", "a2", "1 0", "0"))
        .containsSubsequence(
            "2  . . . O\n1  . . . X\n",
            "Column D is full.",
            "Column 9 is off the board.",
            "X may not play a2: the mark would fall to a1.",
            "0  O . . O\n1  X . . X\n");
  }

  @Test
  void renjuNamesItsFoulsAndRefusesThem() {
    assertThat(play("renju o=human", DOUBLE_THREE_AT_H8.concat(" h8").split(" ")))
        .containsSubsequence("X may not play h8.", "X may not play h8: ", "double three");
  }

  @Test
  void aHintNamesTheMoveAndItsReason() {
    assertThat(play("tictactoe o=human", "a1", "a2", "b1", "b2", "hint"))
        .contains("Hint: c1 wins the game.");
    assertThat(play("tictactoe o=human", "a1", "b2", "b1", "hint"))
        .contains("Hint: c1 stops X from winning there.");
  }

  @Test
  void undoAndRedoStepOverTheBotsMoves() {
    String out = play("tictactoe x=20 o=human seed=1", "undo", "resign", "undo", "redo", "redo");
    assertThat(out)
        .containsOnlyOnce("X plays")
        .containsSubsequence(
            "nothing to undo", "O resigns.\nX wins.", "O> ", "O resigns.", "nothing to redo");
    assertThat(play("tictactoe", "b2", "undo", "redo").split("X> "))
        .satisfies(turns -> assertThat(turns[1]).startsWith(turns[3]).contains("O plays"));
  }

  @Test
  void afterTheEndComeAReviewAndARematch() {
    assertThat(
            play("tictactoe o=human", "review", "b2", "b1", "a1", "c3", "resign", "a3", "review"))
        .containsSubsequence(
            "comes after the end",
            "X resigns.",
            "over> The game is over",
            "Moves played: 4.\nMove 2: O played b1 for 0% of the points, where ",
            " gave 50%.\nover> ");
    assertThat(play("tictactoe", "resign", "rematch")).contains("X plays").endsWith("O> \n");
  }

  @Test
  void botsPlayEitherSideOnAnyBoard() {
    assertThat(play("tictactoe x=minimax o=best")).contains("It is a draw.\n");
    assertThat(play("tictactoe 7x11 k=4 exact x=random o=hard seed=1"))
        .contains(" j k\n")
        .contains("O wins.\n");
    assertThat(play("tictactoe 1x2 k=1 misere x=easy")).contains("O wins.\n");
  }

  @Test
  void aMistakeGetsOneLineAndAnotherTry() {
    assertThat(
            play(
                    "tictactoe o=human",
                    "one two",
                    "3 3",
                    "99999999999 0",
                    "undo",
                    "0 0",
                    "0 0",
                    "",
                    "1 1")
                .lines())
        .contains(
            "X> 'one two' is not a cell such as b2 or 1 1; type help for the commands.",
            "X> Cell 3 3 is not on the board.",
            "X> '99999999999' is not a whole number, or is too large.",
            "X> There is nothing to undo.",
            "O> Cell 0 0 is occupied by X.",
            "1  . O .");
  }

  @Test
  void badOptionsAreNamedAndTheGameIsAskedFor() {
    assertThat(
            play(
                "chess",
                "tictactoe k=9",
                "tictactoe o=wizard",
                "minesweeper 3x3 expert",
                "minesweeper mines=81",
                "minesweeper"))
        .contains(
            "no game called 'chess'",
            "A line of 9 does not fit",
            "no player called 'wizard'",
            "'expert' is unknown",
            "not 81",
            "10 mines> ");
  }

  @Test
  void newStartsAnotherGameOfEitherKind() {
    assertThat(play("tictactoe o=human", "b2", "NEW minesweeper expert", "new", "connect4 2x4"))
        .containsSubsequence("2  . X .", "99 mines> ", "Name a game", "game> Type a column")
        .endsWith("2  . . . .\n1  . . . .\nX> \n");
    assertThat(play("tictactoe", "resign", "new", "quit", "b2")).endsWith("game> ");
  }

  @Test
  void aMistakeAfterNewKeepsTheGame() {
    assertThat(play("tictactoe o=human", "b2", "new chess", "new gomoku big", "a1"))
        .containsSubsequence("O> There is no game called 'chess'.", "O> The option 'big'")
        .endsWith("2  . X .\n1  O . .\nX> \n");
  }

  @Test
  void aCommandThatDoesNothingSaysSoAndDrawsNoBoard() {
    assertThat(play("tictactoe o=human", "more", "redo"))
        .endsWith("X> No bot is waiting to go on.\nX> There is nothing to redo.\nX> \n");
  }

  @Test
  void theEndOfInputOrQuitEndsQuietly() {
    assertThat(play("")).endsWith("game> \n");
    assertThat(play("tictactoe")).endsWith("X> \n");
    assertThat(play("minesweeper expert", "QUIT", "0 0")).endsWith("99 mines> ");
  }

  @Test
  void ticTacToeIsSavedLoadedAndUndoneToTheHumansTurn() {
    Path file = folder.resolve("my game.txt");
    assertThat(play("tictactoe", "2 2", "save " + file)).contains("Saved to " + file);
    assertThat(play("tictactoe 5", "load " + file, "undo"))
        .contains("1  . . X")
        .endsWith("3  . . .\n2  . . .\n1  . . .\nX> \n");
  }

  @Test
  void minesweeperIsPlayedFromACodeToAWin() {
    assertThat(
            play(
                "minesweeper code=" + CODE, "flag 0 2", "chord 0 1", "r 2 2", "2 3", "hint", "0 3"))
        .contains("1 mines> ", "0  . 1 F #")
        .contains("You win.\nThis board's code: " + CODE + "\n");
  }

  @Test
  void aLostGameIsReviewedUndoneAndPlayedAgain() {
    assertThat(play("minesweeper code=" + CODE, "a3", "c3", "review", "undo", "redo", "rematch"))
        .containsSubsequence(
            "You hit a mine.",
            "3BV 0 of 2 in ",
            "Clicks 2, wasted 1, efficiency 0%.",
            "c3 had a risk of ",
            "3  . 1 # #",
            "3  . 1 ! #",
            "3  # # # #");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p8", "8 15"})
  void expertItsOddsAndTheHelpFitAClassicTerminal(String click) {
    for (String page : play("minesweeper expert seed=1", click, "odds", "help").split("> ")) {
      assertThat(page.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
    }
    assertThat(play("").lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void onATerminalColorMarksTheCellsThatMatter() throws IOException {
    assertThat(backgrounds("tictactoe o=human", "a1 a2 b1 b2 c1")).isEqualTo("XXX");
    assertThat(backgrounds("tictactoe o=human", "a1 b2 b1 hint")).isEqualTo("XX.");
    assertThat(backgrounds("renju o=human", DOUBLE_THREE_AT_H8)).isEqualTo(".");
    assertThat(backgrounds("minesweeper code=" + CODE, "hint")).contains("#", "1");
  }

  /** The symbols that are drawn on a background, on an xterm. */
  static String backgrounds(String arguments, String lines) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    InputStream in =
        new ByteArrayInputStream((lines + " quit ").replace(' ', '\r').getBytes(UTF_8));
    try (Terminal terminal = new DumbTerminal("test", "xterm", in, out, UTF_8)) {
      terminal.setSize(Size.of(80, 24));
      Main.run(List.of(arguments.split(" ")), Screen.on(terminal, true));
    }
    return Pattern.compile("\\e\\[30;4\\dm(.)")
        .matcher(out.toString(UTF_8))
        .results()
        .map(found -> found.group(1))
        .collect(joining());
  }

  @Test
  void aMineTakesALifeAndARematchGivesThemBack() {
    assertThat(play("minesweeper lives=2 code=" + CODE, "c3", "odds", "d2", "rematch"))
        .containsSubsequence(
            "2 mines, 2 lives> ",
            "3  . 1 ! #",
            "You hit a mine. Lives left: 1.\n1 mines> ",
            "   !",
            "You hit a mine.\n",
            "2 mines, 2 lives> ");
    assertThat(play("minesweeper lives=0")).contains("at least 1 life, not 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a2", "b1", "b2"})
  void luckSparesAGuessAlsoAfterALoad(String guess) {
    Path file = folder.resolve("lucky.txt");
    assertThat(play("minesweeper 2x2 mines=1 lucky seed=1", "a1", "code", "save " + file))
        .contains("The mines may move");
    assertThat(play("minesweeper load=" + file, guess)).doesNotContain("hit").contains("1 1");
    assertThat(play("minesweeper no-guess", "load " + file, "rematch", "a1", "code"))
        .contains("The mines may move");
    assertThat(play("minesweeper no-guess load=" + file)).contains("another kind of placer");
  }

  @Test
  void aLuckySaveOfVersionThreeOpensOnceItsModeIsNamed() throws IOException {
    String saved =
        "grid-games minesweeper 3 grid rectangle 2x2 mines 1 placer own moving map *./S."
            + " moves r1,0 result in-progress";
    Path file = Files.writeString(folder.resolve("lucky.txt"), saved);
    assertThat(play("minesweeper lucky load=" + file, "a2")).doesNotContain("hit").contains("2  1");
    assertThat(play("minesweeper load=" + file)).contains("placer").endsWith("game> \n");
  }

  @Test
  void aMinesweeperClickThatDoesNothingSaysSo() {
    assertThat(play("minesweeper code=" + CODE, "a1", "f a1", "c b3"))
        .containsSubsequence("or has a flag.", "that cell is uncovered.", "a chord needs");
  }

  @Test
  void aMineHintNamesCellsAsThePlayerDoes() {
    assertThat(play("minesweeper code=" + CODE, "f d1", "hint"))
        .contains("The 1 at b3 needs all its covered neighbors.\nSo c3 is a mine.");
  }

  @Test
  void aPlayerWhoSetsNoFlagsIsShownASafeCell() {
    assertThat(play("minesweeper code=" + CODE, "hint")).contains(" is safe.");
  }

  @Test
  void aLossShowsTheMines() {
    assertThat(play("minesweeper", "code", "code " + CODE, "f 0 3", "0 2"))
        .contains("laid at the first reveal", "0  . 1 ! x\n1  . 1 2 *", "You hit a mine.");
  }

  @Test
  void minesweeperIsSavedAndLoadedWithItsHistory() {
    Path file = folder.resolve("mines.txt");
    play("minesweeper code=" + CODE, "flag 0 2", "save " + file);
    assertThat(play("minesweeper", "load " + file, "undo", "undo", "code"))
        .contains("3  . 1 F #", "3  . 1 # #", "nothing to undo", CODE);
  }

  @Test
  void badFilesCellsAndCodesGetOneLine() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "shopping");
    assertThat(
            play(
                "minesweeper",
                "load " + folder.resolve("none"),
                "load " + notes,
                "save " + notes,
                "load " + folder,
                "save",
                "flag",
                "code ms1-AAAA"))
        .contains(
            "no such file",
            "Line 1, column 1: expected a saved game",
            "exists, and is not a saved game",
            folder + " is not a saved game",
            "Name a file",
            "Name a cell",
            "cut short");
    assertThat(notes).hasContent("shopping");
  }

  @Test
  void theSolverGivesHintsAndOddsAndClearsANoGuessBoard() {
    assertThat(play("minesweeper intermediate no-guess seed=1", "hint", "8 8", "odds", "auto"))
        .contains("best place to start", "%", "safe", "You win.");
  }
}
