package io.github.gridgames.tictactoe.internal.diagram;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X O  /  X  /    O",
        "X O   /  X   /    O ",
        " X O  /   X  /     O",
        "  XO /   X /    O",
        " X  O    /    X    /       O "
      })
  void spacesThatMakeNoSquareNeedTheSize(String drawing) {
    for (String text : List.of(drawing, drawing.replace("/", "\n"), drawing.replace("/", "\r\n"))) {
      int firstMark = text.indexOf('X') + 1;
      assertUnreadable(() -> Board.parse(text), 1, firstMark, "give the size");
      assertThat(Board.parse(text, 3, 3)).isEqualTo(CLEAN);
    }
  }

  @Test
  void evenASizeCannotTellAGapFromAnIndent() {
    assertUnreadable(() -> Board.parse("     /  X  /     ", 3, 3), 1, 1, "gaps or an indent");
  }

  @ParameterizedTest
  @CsvSource({
    "|, ---+---+---, '', .",
    "|, ---|---|---, '', .",
    "|, ---+---+---, '', -",
    "|, -----------, '', -",
    "|, ---+---+---, '', _",
    "' ', '', '', .",
    "' ', '', '', _",
    "'   ', '', ' ', .",
    "' | ', ------+-------+------, ' ', .",
    "' || ', '=====================', ' | ', ."
  })
  void blocksAreOnlyDecoration(String betweenBlocks, String rule, String betweenCells, char empty) {
    Board sparse = new Board(9).place(new Cell(1, 3), Mark.O).place(new Cell(4, 4), Mark.X);
    Board dense = Board.parse("XO..XO.X./........./".repeat(4) + "OOX...X.O");
    for (Board board : List.of(new Board(9), sparse, dense)) {
      StringBuilder text = new StringBuilder();
      for (int cell = 0; cell < 81; cell++) {
        String rowEnd = cell % 27 == 0 ? "\n" + rule + "\n" : "\n";
        text.append(
            cell == 0 ? "" : cell % 9 == 0 ? rowEnd : cell % 3 == 0 ? betweenBlocks : betweenCells);
        text.append(board.toString().replace('.', empty).charAt(cell + cell / 9));
      }
      assertThat(Pasted.formsOf(text.toString()))
          .allSatisfy(form -> assertThat(Board.parse(form)).as(form).isEqualTo(board))
          .allSatisfy(form -> assertThat(Board.parse(form, 9, 9)).as(form).isEqualTo(board));
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,4", "1,9", "1,256", "2,1", "9,1", "256,1", "2,2", "3,2", "5,3", "256,256"})
  void whatToStringWritesComesBack(int rows, int cols) {
    for (String pattern : List.of(".", "X", "XO", "XO.")) {
      String cells = pattern.repeat(rows * cols).substring(0, rows * cols);
      Board board = Board.parse(cells, rows, cols);
      assertThat(board.toString().replace("\n", "")).isEqualTo(cells);
      assertThat(Board.parse(board.toString())).isEqualTo(board);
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
    assertUnreadable(() -> Board.parse("XO / X ", 3, 2), 1, 1, "the spaces may be");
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
        Arguments.of("X|O\n\nO|X", "XO/OX"),
        Arguments.of("XO.\n\n.X.", "XO./.X."),
        Arguments.of("---/XO./.X./..O/---", "XO./.X./..O"),
        Arguments.of("XO.\n-----\n.X.", "XO./.X."),
        Arguments.of("|X|O|.|\n|-|-|-|\n|.|X|.|\n|.|.|O|", "XO./.X./..O"),
        Arguments.of("_X_|_O_|___\n___|_X_|___\n___|___|_O_", "XO./.X./..O"),
        Arguments.of("1 X O .\n2 . X .", "XO./.X."),
        Arguments.of("X|O\n-+-\n|", "XO/.."),
        Arguments.of("X  /   /   ", "X../.../..."),
        Arguments.of("XO  / X  /  O /    ", "XO../.X../..O./...."),
        Arguments.of("X|O\n- + -\nO|X", "XO/OX"),
        Arguments.of("X|O\n\u257F\u257F\u257F\nO|X", "XO/OX"),
        Arguments.of("+-+-+\n|X|O|\n|O|X|\n| | |\n| | |\n+-+-+", "XO/OX/../.."),
        Arguments.of("__|__\n__|__\n X| O", "../../XO"),
        Arguments.of("X O\nO X", "XO/OX"),
        Arguments.of("XO / OX / XO", "XO/OX/XO"),
        Arguments.of("XOX \nOXO \nOXO ", "XOX/OXO/OXO"),
        Arguments.of("X O X\nO X O\nO X O", "XOX/OXO/OXO"),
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
