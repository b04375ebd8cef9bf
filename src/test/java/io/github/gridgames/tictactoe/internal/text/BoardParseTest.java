package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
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
    styles.add(frame + "\n|" + barred(board, "|\n" + frame + "\n|") + "|\n" + frame);
    if (board.cols() > 1 && board.rows() > 1) {
      styles.add(barred(board, rule));
    }
    for (String style : styles) {
      assertThat(Pasted.formsOf(style))
          .allSatisfy(text -> assertThat(Board.parse(text)).as(text).isEqualTo(board));
    }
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
        Arguments.of("X / O", "X/O"),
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
        Arguments.of("XO\n\nOX", 2, 1, "empty row"),
        Arguments.of("XO//OX", 1, 4, "empty row"),
        Arguments.of("X O\nXO \nO X", 2, 2, "do not line up"),
        Arguments.of("X  \n O \n  X", 2, 2, "do not line up"),
        Arguments.of("X|O|X\n-|-|-\nO|X|O", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("|X|O|\n|-|-|\n|O|X|", 2, 1, "either a rule line or a row of empty cells"),
        Arguments.of("XO|X\nO|X", 1, 2, "two symbols in one cell"),
        Arguments.of("X | O\n__|__\nO | X", 1, 1, "draw each row on one line"),
        Arguments.of("|X|\n|O|\n| |", 1, 1, "either a frame or"),
        Arguments.of(" |X|O| \n |O|X| \n | | | ", 1, 2, "either a frame or"),
        Arguments.of("X|O|X\nO|X", 2, 4, "row 2 has 2 cells, but the first has 3"),
        Arguments.of("X|O|X\nO|XO|X", 2, 4, "two symbols in one cell"),
        Arguments.of("X|O\n\nO|X", 3, 1, "an empty line above"),
        Arguments.of("X|O\r\n\r\nO|X", 3, 1, "an empty line above"),
        Arguments.of("--|--", 1, 1, "no cells"),
        Arguments.of(
            "   |   \n X | O \n---+---\n   |   \n O | X ", 1, 4, "draw each row on one line"),
        Arguments.of(" X | O \n___|___\n O | X ", 1, 2, "draw each row on one line"),
        Arguments.of(".".repeat(257), 1, 257, "at most 256 cells"),
        Arguments.of(".\n".repeat(257), 257, 1, "at most 256 rows"),
        Arguments.of(".|".repeat(256) + ".", 1, 1, "1x257; the limit is 256"),
        Arguments.of(".|.\n".repeat(257), 1, 1, "257x2; the limit is 256"),
        Arguments.of(".|.\n".repeat(600), 514, 1, "at most 256 rows"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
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
