package io.github.gridgames.minesweeper;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What users have stored. These values were made from the format's specification by a separate
 * program, and may never change: a later format gets fixtures of its own, beside these.
 */
class VersionOneTest {
  private static final Grid PATH =
      Grid.of(1, 4, cell -> List.of(new Cell(0, cell.col() - 2), new Cell(0, cell.col() + 2)));

  @ParameterizedTest
  @CsvSource({
    "0, OPENING, .**.../....../..S.**/....../...**.",
    "20261225, OPENING, **..../....*./..S.../*...../.*...*",
    "-1, SAFE_CELL, S...../...*../.**.../....**/.*....",
    "-9223372036854775808, OPENING, *.**/.S.*/.*.*/****",
  })
  void aSeedGivesTheLayoutThatItAlwaysHas(long seed, FirstClick rule, String diagram) {
    Layout layout = Layout.parse(diagram);
    assertThat(
            new RandomPlacer(seed, rule)
                .place(layout.grid(), layout.mines().size(), layout.start().orElseThrow()))
        .isEqualTo(layout.mines());
  }

  static Stream<Arguments> codes() {
    Grid expert = Grid.rectangle(16, 30);
    Cell start = new Cell(3, 3);
    return Stream.of(
        Arguments.of(
            "ms1-ABAeAQBECAkAEIAJBDAAIAdGQwABEIAF1IAChAJCkBgFQA"
                + "QAACUgmKQh4AWBGGEEACQAgySAEEgOUBBAgCILQKFeBXzx4Q",
            new Layout(expert, new RandomPlacer(1).place(expert, 99, start), start)),
        Arguments.of(
            "ms1-ARQUAQMAjgMA1mhL3Q",
            new Layout(Grid.torus(20, 20), Set.of(new Cell(0, 0), new Cell(19, 19)))),
        Arguments.of(
            "ms1-AgIDAgAAMAJ9hL8s",
            new Layout(
                Grid.hex(2, 3).where(cell -> cell.row() + cell.col() > 0),
                Set.of(new Cell(1, 1), new Cell(1, 2)),
                new Cell(0, 1))),
        Arguments.of("ms1-AwEEAgEEAgEDAQIDAIVwh7E", new Layout(PATH, Set.of(new Cell(0, 3)))));
  }

  @ParameterizedTest
  @MethodSource("codes")
  void aCodeOpensAndIsWrittenAsItWas(String code, Layout layout) {
    assertThat(MinesweeperNotation.fromCode(code)).isEqualTo(layout);
    assertThat(MinesweeperNotation.toCode(layout)).isEqualTo(code);
  }

  static Stream<Arguments> savedGames() {
    return Stream.of(
        Arguments.of(
            """
            grid-games minesweeper 1
            grid rectangle 2x4
            mines 2 placer
            map
            S.*.
            ...*
            moves r0,0 f1,2 c0,1
            result lost
            """,
            "01!./01x*"),
        Arguments.of(
            """
            grid-games minesweeper 1
            grid hex 2x3
            mines 1 placer
            map
            #..
            ...
            moves f1,1
            result not-started
            """,
            "#../.F."),
        Arguments.of(
            """
            grid-games minesweeper 1
            grid torus 1x5
            mines 1 given
            map
            S...*
            moves r0,2
            result won
            """,
            "1001F"),
        Arguments.of(
            """
            grid-games minesweeper 1
            grid custom 1x4
            links 2:2 2:-2
            mines 1 given
            map
            ...*
            moves r0,0
            result in-progress
            """,
            "0.0."));
  }

  @ParameterizedTest
  @MethodSource("savedGames")
  void aSavedGameOpensWhole(String text, String view) {
    MinesweeperGame game = MinesweeperNotation.read(text);
    assertThat(game).looksLike(view);
    assertThat(MinesweeperNotation.write(game))
        .isEqualTo(
            text.replace("sweeper 1", "sweeper 4").replace("placer", "placer random opening"));
    game.clicks().forEach(click -> assertThat(game.undo()).isTrue());
  }
}
