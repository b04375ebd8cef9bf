package io.github.gridgames.tictactoe.internal.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In every style, a text gives the board that was drawn or a refusal. */
class StylesTest {
  private static final List<Board> EVERY_BOARD =
      boards(".XO").stream().filter(StylesTest::hasTakenTurns).toList();

  /** Which cells are empty decides how a text is read, so these get every form of every style. */
  private static final List<Board> EVERY_SHAPE = boards(".X");

  private static final Set<Style> BARE = EnumSet.range(Style.PACKED, Style.NUMBERED_AT_THE_SIDE);
  private static final Set<Style> LISTS_OF_CELLS =
      EnumSet.range(Style.PYTHON_CELLS, Style.BRACKETED_CELLS);

  private static List<Board> boards(String symbols) {
    Stream<String> cells = Stream.of("");
    for (int cell = 0; cell < 9; cell++) {
      cells = cells.flatMap(head -> symbols.chars().mapToObj(symbol -> head + (char) symbol));
    }
    return cells.map(all -> Board.parse(all, 3, 3)).toList();
  }

  private static boolean hasTakenTurns(Board board) {
    int lead = board.cellsOf(Mark.X).size() - board.cellsOf(Mark.O).size();
    return lead == 0 || lead == 1;
  }

  @ParameterizedTest
  @EnumSource
  void noBoardOf3x3IsMisread(Style style) {
    for (int i = 0; i < EVERY_BOARD.size(); i++) {
      Board board = EVERY_BOARD.get(i);
      String text = style.draw(board, i % 4 == 0 ? '.' : ' ');
      read(text, board, i % 2 == 1).ifPresent(read -> assertEquals(board, read, text));
    }
  }

  @ParameterizedTest
  @EnumSource
  void noShapeOf3x3IsMisreadWithAnySignOrLineEnding(Style style) {
    for (Board board : EVERY_SHAPE) {
      for (char empty : " .-_".toCharArray()) {
        String text = style.draw(board, empty).replace("\n", empty == '.' ? "\n" : "\r\n");
        read(text, board, false).ifPresent(read -> assertEquals(board, read, text));
        read(text, board, true).ifPresent(read -> assertEquals(board, read, text));
      }
    }
  }

  /** Stripping can leave the very text of another board, such as "XO" or " X/ O/ X". */
  @ParameterizedTest
  @EnumSource
  void strippingTrailingSpacesMisleadsOnlyWhereItDrawsAnotherBoard(Style style) {
    for (Board board : EVERY_SHAPE.subList(1, EVERY_SHAPE.size())) {
      String text = style.draw(board, ' ').replaceAll("(?m)[ \t]+$", "");
      read(text, board, false)
          .filter(read -> !(BARE.contains(style) && read.isFull()))
          .ifPresent(read -> assertEquals(board, read, text));
      read(text, board, true)
          .filter(read -> !(BARE.contains(style) && hasRowsOf(text, read)))
          .ifPresent(read -> assertEquals(board, read, text));
    }
  }

  private static boolean hasRowsOf(String text, Board board) {
    String rows = text.replaceAll("(?m)^( +a b c\n|-+\n|\\d )", "");
    return rows.equals(Style.PACKED.draw(board, ' '));
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "BARS",
        "SPACED_BARS",
        "INDENTED_BARS",
        "BARS_AND_DASHES",
        "BARS_AND_JUNCTIONS",
        "BARS_THROUGH_RULES",
        "UNDERLINED",
        "FRAMED_BARS",
        "INDENTED_FRAMED_BARS",
        "TABLE",
        "BOX_DRAWING",
        "MARKDOWN",
        "LABELLED_BARS",
        "FRAME",
        "JOINED_IN_A_FRAME",
        "JOINED_IN_A_BOX",
        "JSON_ROWS"
      })
  void whatBoundsItsBlankCellsNeedsNoSize(Style style) {
    for (Board board : EVERY_SHAPE) {
      assertEquals(board, Board.parse(style.draw(board, ' ')), style.draw(board, ' '));
    }
  }

  @Seeded
  void withASignForEmptyEveryStyleReads(@ForAll("boards") Board board, @ForAll Style style) {
    if (!board.isFull() && !LISTS_OF_CELLS.contains(style)) {
      assertThat(Board.parse(style.draw(board, '.'))).isEqualTo(board);
    }
  }

  @Seeded
  void noBoardIsMisreadWithItsSize(@ForAll("boards") Board board) {
    for (Style style : Style.values()) {
      String text = style.draw(board, ' ');
      read(text, board, true).ifPresent(read -> assertEquals(board, read, text));
    }
  }

  @Seeded
  void bareSpacesAreCellsOnlyInTheSquareThatWasDrawn(@ForAll("boards") Board board) {
    for (Style style : BARE) {
      String text = style.draw(board, ' ');
      read(text, board, false).ifPresent(read -> assertEquals(board, read, text));
    }
  }

  private static Optional<Board> read(String text, Board drawn, boolean withSize) {
    try {
      return Optional.of(
          withSize ? Board.parse(text, drawn.rows(), drawn.cols()) : Board.parse(text));
    } catch (UnreadableText refusal) {
      return Optional.empty();
    }
  }

  /** From 3 to 9 cells a side, and from nearly empty to nearly full. */
  @Provide
  Arbitrary<Board> boards() {
    Arbitrary<Integer> side = Arbitraries.integers().between(3, 9);
    Arbitrary<String> symbols = Arbitraries.of("........XO", ".XO", ".XOXOXOXO");
    return Combinators.combine(side, side, symbols, Arbitraries.randoms())
        .as(
            (rows, cols, from, random) -> {
              StringBuilder cells = new StringBuilder();
              IntStream.range(0, rows * cols)
                  .forEach(cell -> cells.append(from.charAt(random.nextInt(from.length()))));
              return Board.parse(cells, rows, cols);
            });
  }
}
