package io.github.gridgames.tictactoe.internal.diagram;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardParseTest {
  private static final Board CLEAN = Board.parse("XO.\n.X.\n..O");

  static Stream<String> drawings() {
    return Stream.of(
        "XO./.X./..O",
        "XO. / .X. / ..O",
        "XO./\n.X./\n..O",
        "xo_\n_x_\n__o",
        "XO-\n-X-\n--O",
        "X O .\n. X .\n. . O",
        "  X\tO\t\u00B7\n  .X.\n. . O",
        "=====\nX O .\n. X .\n. . O\n=====",
        "  a b c/3 X O ./2 . X ./1 . . O",
        "   0 1 2\n0  X O .\n1  . X .\n2  . . O",
        " 123\nAxo.\nB.x.\nC..o",
        "a b c\nX O .\n. X .\n. . O",
        "3 X O . 3\n2 . X . 2\n1 . . O 1\n  A B C",
        "   1   2   3\n1  X | O |\n  ---+---+---\n2    | X |\n  ---+---+---\n3    |   | O",
        "  | a | b | c\n--+---+---+---\n3 | X | O |\n2 |   | X |\n1 |   |   | O",
        "   a b c\n  +-+-+-+\n3 |X|O| |\n2 | |X| |\n1 | | |O|\n  +-+-+-+\n   a b c",
        "[\"XO.\",\".X.\",\"..O\"]",
        "[\n  'XO ',\n  ' X ',\n  '  O',\n]",
        "{\"X O -\", \"- X -\", \"- - O\"}",
        "|XO.|\n|.X.|\n|..O|",
        "+---+\n|XO |\n| X |\n|  O|\n+---+",
        "---------\n| X O   |\n|   X   |\n|     O |\n---------",
        "|X O  |\n|  X  |\n|    O|",
        "    a b c\n3 | X O . |\n2 | . X . |\n1 | . . O |",
        "   abc\n3 |XO_\n2 |_X_\n1 |__O",
        "X|O| \n |X| \n | |O",
        "X|O|.\n.|X|.\n.|.|O",
        "X|O|-\n-|X|-\n-|-|O",
        "X|O|_\n_|X|_\n_|_|O",
        "X|O| / |X| / | |O",
        "X|O| \n-|-|-\n |X| \n-|-|-\n | |O",
        "X|O| \n-+-+-\n |X| \n-+-+-\n | |O",
        "X | O |  \n---------\n  | X |  \n---------\n  |   | O",
        " X | O |   \n---|---|---\n   | X |   \n---|---|---\n   |   | O ",
        " X | O |   \n===+===+===\n   | X |   \n===+===+===\n   |   | O ",
        "_X_|_O_|___\n___|_X_|___\n   |   | O ",
        "|X|O| |\n| |X| |\n| | |O|",
        "    |X|O| |\n    | |X| |\n    | | |O|",
        "| X | O |   |\n|:-:|:-:|:-:|\n|   | X |   |\n|   |   | O |",
        "+-+-+-+\n|X|O| |\n+-+-+-+\n| |X| |\n+-+-+-+\n| | |O|\n+-+-+-+",
        "-------\n|X|O| |\n| |X| |\n| | |O|\n-------",
        "X\u2502O\u2502 \n\u2500\u253C\u2500\u253C\u2500\n \u2502X\u2502 \n\u2500\u253C\u2500\u253C\u2500\n \u2502 \u2502O",
        "\u2554\u2550\u2557\n\u2551X\u2503O\u2503 \u2551\n\u2551 \u2503X\u2503 \u2551\n\u2551 \u2503 \u2503O\u2551");
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void readsABoardAsPeopleDrawAndPasteIt(String drawing) {
    assertThat(Pasted.formsOf(drawing))
        .allSatisfy(text -> assertThat(Board.parse(text)).isEqualTo(CLEAN));
  }

  @Seeded
  void anyBoardComesBackFromAnyStyle(@ForAll("boards") Board board) {
    String rule = "\n" + "---+".repeat(board.cols() - 1) + "---\n";
    String frame = "+" + "---+".repeat(board.cols());
    List<String> styles = new ArrayList<>();
    styles.add(board.toString());
    styles.add(board.toString().replace('\n', '/').replace('.', '-').toLowerCase(Locale.ROOT));
    styles.add(board.toString().replaceAll("([XO.])", "$1 ").replace('.', '_'));
    styles.add(labelled(board, BoardDiagram::columnName, row -> "" + (board.rows() - row)));
    styles.add(labelled(board, String::valueOf, String::valueOf));
    styles.add(labelled(board, col -> "" + (col + 1), BoardDiagram::columnName));
    styles.add("[\"" + board.toString().replace("\n", "\", \"") + "\"]");
    styles.add(frame + "\n|" + barred(board, "|\n" + frame + "\n|") + "|\n" + frame);
    if (board.cols() > 1 && board.rows() > 1) {
      styles.add("|" + board.toString().replace("\n", "|\n|") + "|");
      styles.add(barred(board, rule));
    }
    for (String style : styles) {
      assertThat(Pasted.formsOf(style))
          .filteredOn(text -> !isPaddedToASquare(board, text))
          .allSatisfy(text -> assertThat(Board.parse(text)).as(text).isEqualTo(board));
      assertThat(Board.parse(style, board.rows(), board.cols())).as(style).isEqualTo(board);
    }
  }

  /** Such spaces may be cells, so the text is refused. */
  private static boolean isPaddedToASquare(Board board, String text) {
    return board.isFull()
        && board.cols() < board.rows()
        && text.lines().allMatch(line -> line.length() == board.rows());
  }

  @Seeded
  void withASizeTheRowsMayRunOnAndASpaceMayBeEmpty(@ForAll("boards") Board board) {
    String drawn = board.toString();
    String runOn = drawn.replace("\n", "");
    assertThat(
            List.of(
                runOn,
                runOn.replace('.', '_').toLowerCase(Locale.ROOT),
                runOn.replace('.', ' '),
                "\uFEFF" + runOn.replace('.', ' ') + "\r\n",
                String.join(" ", runOn.split("")),
                drawn.replace('\n', ' '),
                drawn.replace('.', ' '),
                drawn.replace('.', ' ').replace('\n', '/'),
                "['" + String.join("', '", runOn.split("")) + "']"))
        .allSatisfy(
            text ->
                assertThat(Board.parse(text, board.rows(), board.cols()))
                    .as(text)
                    .isEqualTo(board));
  }

  /** Every way to fill the size is tried, whether or not a game reaches it. */
  @ParameterizedTest
  @CsvSource({"3,3", "2,2", "2,3", "3,2"})
  void spacesAreEmptyCellsUnlessAllRowsHaveThemInTheSamePlaces(int rows, int cols) {
    for (int number = 0; number < Math.pow(3, rows * cols); number++) {
      String digits = Integer.toString(number, 3);
      String cells = "0".repeat(rows * cols - digits.length()) + digits;
      Board board =
          Board.parse(cells.replace('0', '.').replace('1', 'X').replace('2', 'O'), rows, cols);
      String spaced = board.toString().replace('.', ' ');
      String text = spaced.replace("\n", List.of("\n", "/", "\r\n").get(number % 3));
      if (number == 0 || spaced.replace('O', 'X').lines().distinct().count() > 1) {
        assertEquals(board, Board.parse(text), text);
      } else if (rows == cols && !board.isFull()) {
        assertUnreadable(() -> Board.parse(text), 1, spaced.indexOf(' ') + 1, "either a");
      }
    }
  }

  @Test
  void aSizeSettlesWhetherStrokesAreCells() {
    assertThat(Board.parse("---/XOX/XOO/OXX/---", 5, 3))
        .isEqualTo(Board.parse(".../XOX/XOO/OXX/..."));
  }

  @Test
  void aTextOfAnotherSizeIsRefused() {
    assertUnreadable(() -> Board.parse("XO_XO_X_", 3, 3), 1, 1, "has 8 cells, but the size is 3x3");
    assertUnreadable(() -> Board.parse("XO./.X.", 3, 2), 1, 1, "is 2x3, but the size is 3x2");
    assertUnreadable(() -> Board.parse("XO / X ", 3, 2), 1, 7, "row 2 has 1 cell");
    assertUnreadable(() -> Board.parse("X . O . X", 3, 3), 1, 1, "has 5 cells");
    assertUnreadable(() -> Board.parse("XO?", 3, 3), 1, 3, "'?' is not X, O");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.parse("", 0, 3))
        .withMessageContaining("cannot be 0x3");
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,9", "9,1", "15,15", "26,28", "256,256"})
  void labelsOfAnyWidthAreNotTakenForMarks(int rows, int cols) {
    Board board = new Board(rows, cols).place(new Cell(rows - 1, cols - 1), Mark.O);
    assertThat(Board.parse(labelled(board, BoardDiagram::columnName, row -> "" + (rows - row))))
        .isEqualTo(board);
    assertThat(Board.parse(labelled(board, String::valueOf, BoardDiagram::columnName)))
        .isEqualTo(board);
  }

  private static String labelled(Board board, IntFunction<String> top, IntFunction<String> side) {
    StringBuilder drawn = new StringBuilder("    ");
    IntStream.range(0, board.cols()).forEach(col -> drawn.append("%4s".formatted(top.apply(col))));
    List<String> rows = board.toString().lines().toList();
    for (int row = 0; row < rows.size(); row++) {
      drawn.append("\n%3s ".formatted(side.apply(row)));
      drawn.append(rows.get(row).replaceAll("(.)", "   $1"));
    }
    return drawn.toString();
  }

  private static String barred(Board board, String betweenRows) {
    return board
        .toString()
        .lines()
        .map(row -> " " + String.join(" | ", row.replace('.', ' ').split("")) + " ")
        .collect(Collectors.joining(betweenRows));
  }

  @Provide
  Arbitrary<Board> boards() {
    return GridArbitraries.boards();
  }

  static Stream<Arguments> closeCalls() {
    return Stream.of(
        Arguments.of("X--\n---\n--O", "X../.../..O"),
        Arguments.of("X|-|-\n-|-|-\n-|-|O", "X../.../..O"),
        Arguments.of("-|-|-\n-|-|-\n-|-|-", ".../.../..."),
        Arguments.of("X|O\n-|-", "XO/.."),
        Arguments.of("X|O\n-|-\nO|X\n-|-", "XO/../OX/.."),
        Arguments.of("X|O\nO|X\nX|O", "XO/OX/XO"),
        Arguments.of("|X|O|\n|-|-|\n| |X|", "XO/.X"),
        Arguments.of(" | | \n |X| \n | | ", ".../.X./..."),
        Arguments.of("  |   |  \n  | X |  \n  |   |  ", ".../.X./..."),
        Arguments.of("|X|O|.|\n|.|.|.|", "XO./..."),
        Arguments.of("_|_\n.|X\n_|_", "../.X/.."),
        Arguments.of("X|O\n- + -\nO|X", "XO/OX"),
        Arguments.of("X|O\n\u257F\u257F\u257F\nO|X", "XO/OX"),
        Arguments.of("+-+-+\n|X|O|\n|O|X|\n| | |\n| | |\n+-+-+", "XO/OX/../.."),
        Arguments.of("__|__\n__|__\n X| O", "../../XO"),
        Arguments.of("X O\nO X", "XO/OX"),
        Arguments.of("XO / OX / XO", "XO/OX/XO"),
        Arguments.of("XOX \nOXO \nOXO ", "XOX/OXO/OXO"),
        Arguments.of("X O X\nO X O\nO X O", "XOX/OXO/OXO"),
        Arguments.of("XO X\nOX O", "XO.X/OX.O"),
        Arguments.of("XOX/   /   \n", "XOX/.../..."),
        Arguments.of("\uFEFF \r\n   /\r\n X\u00A0/\r\n   /\r\n\r\n", ".../.X./..."),
        Arguments.of("XOX\n  \t", "XOX"),
        Arguments.of("|OXXXOX.|", "OXXXOX."),
        Arguments.of("|X   |\n|OX  |", "X.../OX.."),
        Arguments.of("|       |\n|   X   |\n|       |", ".../.X./..."),
        Arguments.of("| X O X |\n| O X O |", "XOX/OXO"),
        Arguments.of("| X |\n|   |", "X/."),
        Arguments.of("XO..X...O", "XO..X...O"),
        Arguments.of("_x_ox_oox/", ".X.OX.OOX"),
        Arguments.of("x _ o _", "X.O."),
        Arguments.of("---/XOX/XOO/OXX", ".../XOX/XOO/OXX"),
        Arguments.of("| | | |\n|--|--|--|\n|X| | |\n| |O| |", ".../X../.O."),
        Arguments.of("---/XO-/---", ".../XO./..."),
        Arguments.of("XOX\n    OXO\n    OXO", "XOX/OXO/OXO"),
        Arguments.of("ABCDEFGHJ\n........X", "........X"),
        Arguments.of("[\"XXX\",\"OOX\",\"OOX\"]", "XXX/OOX/OOX"),
        Arguments.of("['XX ', 'OO ', '   ']", "XX./OO./..."),
        Arguments.of("['X O', 'X O', 'O X']", "X.O/X.O/O.X"),
        Arguments.of(" X / O", "X/O"),
        Arguments.of("  X\n  O", "X/O"));
  }

  @ParameterizedTest
  @MethodSource("closeCalls")
  void tellsCellsFromRulesAndFrames(String drawing, String meaning) {
    assertThat(Board.parse(drawing).toString()).isEqualTo(meaning.replace('/', '\n'));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of("", 1, 1, "no cells"),
        Arguments.of("XO.\n.X\n..O", 2, 3, "row 2 has 2 cells, but the first has 3"),
        Arguments.of("XO.\r\n.X..\r\n..O", 2, 4, "row 2 is longer"),
        Arguments.of("\uFEFFX0./.../...", 1, 2, "digit zero; did you mean the letter O"),
        Arguments.of("X|0\n.|.", 1, 3, "digit zero"),
        Arguments.of("X\u041E.", 1, 2, "'<U+041E>' is not X, O"),
        Arguments.of("3x2x1/1HH/HHH", 1, 1, "'3' is not X, O"),
        Arguments.of("XO./.X/..Q", 1, 10, "'Q' is not X, O"),
        Arguments.of("X|O|.\nX|O\n?|.|.", 3, 1, "'?' is not X, O"),
        Arguments.of("0\nX", 1, 1, "digit zero"),
        Arguments.of("  a b c\n2 X O\n1 O X", 2, 3, "the rows have 2 cells, but the labels name 3"),
        Arguments.of("  a b\n3 X .\n1 . O", 2, 1, "labels must count in order"),
        Arguments.of("  a b\n2\n1 X O", 2, 2, "empty row"),
        Arguments.of("a b c", 1, 1, "no cells"),
        Arguments.of("['XO.', '.X.", 1, 9, "expected a row in quotes"),
        Arguments.of("['XO ', 'X']", 1, 11, "row 2 has 1 cell, but the first has 3"),
        Arguments.of("/XO", 1, 1, "empty row"),
        Arguments.of("XO\n\nOX", 2, 1, "empty row"),
        Arguments.of("XOX/  /   ", 1, 5, "empty row"),
        Arguments.of("|XO.|\n|.X|", 2, 4, "row 2 has 2 cells"),
        Arguments.of("XO//OX", 1, 4, "empty row"),
        Arguments.of("XO|X\nO|X", 1, 2, "two symbols in one cell"),
        Arguments.of("X|O|X\nO|X", 2, 4, "row 2 has 2 cells, but the first has 3"),
        Arguments.of("X|O|X\nO|XO|X", 2, 4, "two symbols in one cell"),
        Arguments.of("X|O\n\nO|X", 2, 1, "empty row"),
        Arguments.of("X|O\r\n\r\nO|X", 2, 1, "empty row"),
        Arguments.of("--|--", 1, 1, "no cells"),
        Arguments.of(".".repeat(257), 1, 257, "at most 256 cells"),
        Arguments.of(".\n".repeat(257), 257, 1, "at most 256 rows"),
        Arguments.of(".|".repeat(256) + ".", 1, 513, "at most 256 cells"),
        Arguments.of(".|.\n".repeat(257), 257, 1, "at most 256 rows"),
        Arguments.of(".|.\n".repeat(600), 518, 1, "at most 256 rows"));
  }

  static Stream<Arguments> ambiguities() {
    return Stream.of(
        Arguments.of(
            "_x_ox_oox",
            1,
            1,
            "or a 3x3 board; end each row with '/', or call Board.parse(cells, rows, cols)"),
        Arguments.of("XO. .X. ..O", 1, 1, "Board.parse(cells, rows, cols)"),
        Arguments.of("X O . . X . . . O", 1, 1, "Board.parse(cells, rows, cols)"),
        Arguments.of("X|O| | |X| | | |O", 1, 1, "or a 3x3 board"),
        Arguments.of("['X','O','.','.','X','.','.','.','O']", 1, 3, "or a 3x3 board"),
        Arguments.of(".".repeat(361), 1, 1, "or a 19x19 board"),
        Arguments.of("XO.. .X.. ..O.", 1, 5, "spaces part some cells and not others; end each row"),
        Arguments.of("---/XO./.X./..O/---", 1, 1, "either a rule line or a row of empty cells"),
        Arguments.of("---/XOX/XOO/OXX/---", 1, 1, "either a rule line or a row of empty cells"),
        Arguments.of("XOX\n___\nXOO\n___\nOXX", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("| | |\n|---|---|\n|X| |\n| |O|", 1, 1, "either a header or a row"),
        Arguments.of("XO.\n___\n.X.", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("|X|O|.|\n|-|-|-|\n|.|X|.|\n|.|.|O|", 2, 1, "either a rule line or"),
        Arguments.of("XO X\nOX O ", 1, 3, "spaces part some cells and not others; if a space"),
        Arguments.of("X O   X\nO X   O ", 1, 4, "more widely than others"),
        Arguments.of("X   O\nX O", 2, 3, "do not line up"),
        Arguments.of(" OOO/\n OOX/\nXOX", 3, 1, "do not line up"),
        Arguments.of("XO\n OX\n OX", 2, 2, "do not line up"),
        Arguments.of("XO /OX ", 1, 3, "either a 2x3 board or a full 2x2 one"),
        Arguments.of("|X O\n|XO ", 2, 3, "do not line up"),
        Arguments.of("X O/O X/X O", 1, 2, "either a 3x3 board or a full 3x2 one"),
        Arguments.of("|X    |\n|O X  |", 1, 2, "either part the cells or are empty"),
        Arguments.of("['X O X', 'O X O']", 1, 4, "either part the cells or are empty"),
        Arguments.of("X O\nXO\nO X", 2, 2, "do not line up"),
        Arguments.of("X\n O\n  X", 2, 2, "do not line up"),
        Arguments.of("X|O|X\n-|-|-\nO|X|O", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("|X|O|\n|-|-|\n|O|X|", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("X | O\n__|__\nO | X", 1, 1, "draw each row on one line"),
        Arguments.of("|X|\n|O|\n| |", 1, 1, "either a frame or"),
        Arguments.of(" |X|O| \n |O|X| \n | | | ", 1, 2, "either a frame or"),
        Arguments.of(
            "   |   \n X | O \n---+---\n   |   \n O | X ", 1, 4, "draw each row on one line"),
        Arguments.of(" X | O \n___|___\n O | X ", 1, 2, "draw each row on one line"));
  }

  @ParameterizedTest
  @MethodSource({"mistakes", "ambiguities"})
  void refusesWithThePlaceAndTheCause(String text, int line, int column, String cause) {
    assertUnreadable(() -> Board.parse(text), line, column, cause);
  }

  @Test
  void theLargestBoardFitsTheLimitWithAFrame() {
    String frame = "+" + "---+".repeat(256);
    Board board = new Board(256).place(new Cell(255, 255), Mark.O);
    assertThat(Board.parse(frame + "\n|" + barred(board, "|\n" + frame + "\n|") + "|\n" + frame))
        .isEqualTo(board);
  }

  @Test
  void textPastTheLimitIsRefusedUnread() {
    assertUnreadable(
        () -> Board.parse(Pasted.unreadablyLong(1_048_577)), 1, 1, "the limit is 1048576");
  }
}
