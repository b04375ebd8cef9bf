package io.github.gridgames.tictactoe.internal.diagram;

import static io.github.gridgames.support.Refusals.assertUnreadable;

import io.github.gridgames.tictactoe.Board;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BoardRefusalsTest {
  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of("", 1, 1, "no cells"),
        Arguments.of("XO.\n.X\n..O", 2, 3, "row 2 has 2 cells, but the first has 3"),
        Arguments.of("XOX\nOX\nXOX", 2, 3, "row 2 has 2 cells, but the first has 3"),
        Arguments.of("X--\n----\n--O", 2, 4, "row 2 is longer"),
        Arguments.of("...|O..\n...|..", 2, 7, "row 2 has 5 cells"),
        Arguments.of("X|.|O\n | | \nO|.|X", 2, 1, "empty row"),
        Arguments.of("X../   /..O", 1, 5, "empty row"),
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
        Arguments.of("['XO ', 'X']", 1, 11, "row 2 has 1 cell"),
        Arguments.of("/XO", 1, 1, "empty row"),
        Arguments.of("XO\n\nOX", 1, 1, "a blank line here may be a row"),
        Arguments.of("XOX/  /   ", 1, 5, "empty row"),
        Arguments.of("|XO.|\n|.X|", 2, 5, "row 2 has 2 cells"),
        Arguments.of("XO//OX", 1, 4, "empty row"),
        Arguments.of("XO|X\nO|X", 1, 1, "two marks in one cell"),
        Arguments.of("X|O|X\nO|X", 2, 4, "this row has 1 '|', but the first has 2"),
        Arguments.of("X|O|X\nO|XO|X", 2, 1, "two marks in one cell"),
        Arguments.of("--+--", 1, 1, "no cells"),
        Arguments.of(".".repeat(257), 1, 257, "at most 256 cells"),
        Arguments.of(".\n".repeat(257), 257, 1, "at most 256 rows"),
        Arguments.of(".|".repeat(256) + ".", 1, 513, "at most 256 cells"),
        Arguments.of(".|.\n".repeat(257), 257, 1, "at most 256 rows"),
        Arguments.of(".|.\n".repeat(2000), 1033, 1, "at most 256 rows"));
  }

  static Stream<Arguments> ambiguities() {
    String spaces = "the spaces may be empty cells, gaps or an indent";
    String strokes = "either a rule line or a row of empty cells";
    return Stream.of(
        Arguments.of("_x_ox_oox", 1, 1, "or a 3x3 board; end each row with '/', or give the size"),
        Arguments.of("XO. .X. ..O", 1, 1, "Board.parse(cells, rows, cols)"),
        Arguments.of("X O . . X . . . O", 1, 1, "Board.parse(cells, rows, cols)"),
        Arguments.of("X|O| | |X| | | |O", 1, 1, "or a 3x3 board"),
        Arguments.of("['X','O','.','.','X','.','.','.','O']", 1, 3, "or a 3x3 board"),
        Arguments.of(".".repeat(361), 1, 1, "or a 19x19 board"),
        Arguments.of("XO.. .X.. ..O.", 1, 1, "spaced unevenly; end each row"),
        Arguments.of("XO..|.X..|..O.", 1, 1, "spaced unevenly; end each row"),
        Arguments.of("---/XOX/XOO/OXX/---", 1, 1, strokes),
        Arguments.of("XOX/XOO/OXX/---", 1, 13, strokes),
        Arguments.of("XOX\n___\nXOO\n___\nOXX", 2, 1, strokes),
        Arguments.of("XO.\n___\n.X.", 2, 1, strokes),
        Arguments.of("X|O|X\n-|-|-\nO|X|O", 2, 1, strokes),
        Arguments.of("|X|O|\n|-|-|\n|O|X|", 2, 1, strokes),
        Arguments.of("XO X\nOX O", 1, 1, spaces),
        Arguments.of("X O   X\nO X   O ", 1, 1, spaces),
        Arguments.of("X   O\nX O", 1, 1, spaces),
        Arguments.of(" OOO/\n OOX/\nXOX", 1, 2, spaces),
        Arguments.of("XO\n OX\n OX", 1, 1, spaces),
        Arguments.of("XO /OX ", 1, 1, spaces),
        Arguments.of("X O/O X/X O", 1, 1, spaces),
        Arguments.of("X O  \nO X  \n     ", 1, 1, spaces),
        Arguments.of(" XO /  X /   O/    ", 1, 2, spaces),
        Arguments.of("X O  /  X  /    O/     /     ", 1, 1, spaces),
        Arguments.of("|X    |\n|O X  |", 1, 2, spaces),
        Arguments.of("['X O X', 'O X O']", 1, 3, spaces),
        Arguments.of("X O\nXO\nO X", 1, 1, spaces),
        Arguments.of("X\n O\n  X", 1, 1, spaces),
        Arguments.of("||\n|  |", 1, 2, spaces),
        Arguments.of("|X O\n|XO ", 1, 1, "either a frame or"),
        Arguments.of("|X|\n|O|\n| |", 1, 1, "either a frame or"),
        Arguments.of(" |X|O| \n |O|X| \n | | | ", 1, 2, "either a frame or"),
        Arguments.of("| | |\n|---|---|\n|X| |\n| |O|", 1, 1, "part some rows and not others"),
        Arguments.of("X | O\n__|__\nO | X", 1, 1, "draw each row on one line"),
        Arguments.of("   |   \n X | O \n---+---\n   |   \n O | X ", 1, 1, "on one line"),
        Arguments.of(" X | O \n___|___\n O | X ", 1, 1, "draw each row on one line"));
  }

  @ParameterizedTest
  @MethodSource({"mistakes", "ambiguities"})
  void refusesWithThePlaceAndTheCause(String text, int line, int column, String cause) {
    assertUnreadable(() -> Board.parse(text), line, column, cause);
  }
}
