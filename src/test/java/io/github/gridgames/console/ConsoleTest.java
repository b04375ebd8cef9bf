package io.github.gridgames.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the console example with scripted input. */
class ConsoleTest {
  private static final String CODE = MinesweeperNotation.toCode(Layout.parse("S.*./...*/...."));

  @TempDir private Path folder;

  private static String play(String arguments, String... lines) {
    StringWriter out = new StringWriter();
    BufferedReader in = new BufferedReader(new StringReader(String.join("\n", lines)));
    Main.run(
        arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")),
        new Terminal(in, new PrintWriter(out)));
    return out.toString().replace(System.lineSeparator(), "\n");
  }

  @Test
  void twoPeoplePlayTicTacToeToAWin() {
    assertThat(play("tictactoe o=human", "0 0", "1,1", "(0,1)", " 2  2 ", "0 2"))
        .endsWith(
            """
               0 1 2
            0  X X X
            1  . O .
            2  . . O
            X wins.
            """);
  }

  @Test
  void botsPlayEitherSideOnAnyBoard() {
    assertThat(play("tictactoe x=minimax o=best")).endsWith("It is a draw.\n");
    assertThat(play("tictactoe 7x11 k=4 exact x=random o=hard seed=1"))
        .contains(" 9 10\n")
        .endsWith("O wins.\n");
    assertThat(play("tictactoe 1x2 k=1 misere x=easy")).endsWith("O wins.\n");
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
            "X> 'one two' is not a row and a column such as 1 2; type help for the commands.",
            "X> Cell (3,3) is off the 3x3 board.",
            "X> '99999999999' is not a whole number, or is too large.",
            "X> There is no move of yours to undo.",
            "O> Cell (0,0) is occupied by X.",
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
        .contains("2  . . X")
        .endsWith("0  . . .\n1  . . .\n2  . . .\nX> \n");
  }

  @Test
  void minesweeperIsPlayedFromACodeToAWin() {
    assertThat(
            play("minesweeper code=" + CODE, "flag 0 2", "chord 0 1", "2 2", "2 3", "hint", "0 3"))
        .contains("1 mines> ", "0  . 1 F #")
        .endsWith("You win.\nThis board's code: " + CODE + "\n");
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
        .contains("0  . 1 F #", "0  . 1 # #", "nothing to undo", CODE);
  }

  @Test
  void badFilesAndCodesGetOneLine() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "shopping");
    assertThat(
            play(
                "minesweeper",
                "load " + folder.resolve("none"),
                "load " + notes,
                "save " + notes,
                "load " + folder,
                "save",
                "code ms1-AAAA"))
        .contains(
            "no such file",
            "Line 1, column 1: expected a saved game",
            "exists, and is not a saved game",
            folder + " is not a saved game",
            "Name a file",
            "cut short");
    assertThat(notes).hasContent("shopping");
  }

  @Test
  void theSolverGivesHintsAndOddsAndClearsANoGuessBoard() {
    assertThat(play("minesweeper intermediate no-guess seed=1", "hint", "8 8", "odds", "auto"))
        .contains("best place to start", "%", "safe", "You win.");
  }
}
