package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.net.URLEncoder;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tatham's game IDs and Hill's positions. */
class OtherProgramsTest {
  private static final String POSITION = "4x3x2\n01FH\n012H\n001H\n";

  @Seeded
  void anIdComesBack(@ForAll("rectangles") Layout layout) {
    assertThat(Pasted.formsOf(MinesweeperNotation.toGameId(layout)))
        .map(MinesweeperNotation::fromGameId)
        .containsOnly(layout);
    String escaped = URLEncoder.encode(MinesweeperNotation.toGameId(layout), UTF_8);
    assertThat(MinesweeperNotation.fromGameId("mines.html#" + escaped)).isEqualTo(layout);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5x2:1,0,u094",
        "5x2:1,0,094",
        "5X2n3aX1Y0:1,0,U0\n94",
        "https://example.org/mines.html#5x2:1,0,u094",
        "https://example.org/mines.html#5x2%3A1%2C0%2Cu094",
        "https://example.org/mines.html#5x2n3%3a1,0%2cu094",
        "5x2%3A1%2C0%2Cu094",
        "sgtpuzzles:mines:5x2:1,0,u094",
        "SGTPUZZLES:Mines%3A5x2%3A1%2C0%2Cu094"
      })
  void anIdPutsTheColumnFirstAndTheHighestBitFirst(String id) {
    assertThat(MinesweeperNotation.fromGameId(id)).isEqualTo(Layout.parse(".S..*/..*.*"));
  }

  @Test
  void theMaskIsTathams() {
    Layout layout =
        Layout.parse(
            """
            .***....*.*
            ..........*
            *..*....S..
            ...........
            *.........*
            ...*.......
            ....*......
            """);
    assertThat(MinesweeperNotation.toGameId(layout)).isEqualTo("11x7:8,2,m246f327b89e42b20d3e0");
  }

  @Test
  void oneNumberIsASquareAndTheStartMayBeLeftOut() {
    assertThat(MinesweeperNotation.fromGameId("2:A")).isEqualTo(Layout.parse("*./*."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "9x9n10#12345 | 7 | holds no layout, but a seed",
        "mines.html#9x9n10%2312345 | 18 | holds no layout, but a seed",
        "sgtpuzzles:mines:9x9n10#12345 | 24 | holds no layout, but a seed",
        "mines.html#9x9%3Ar10%2Cu%2C0123 | 18 | a game before its first click",
        "mines.html#5x2%3B094 | 15 | expected ':' and a layout",
        "9x9:r10,u,0123 | 5 | a game before its first click",
        "9x9n10 | 7 | expected ':' and a layout",
        "ms1-AAAA | 1 | begins with a size",
        "4096:u0 | 1 | past the limit of 4194304 cells",
        "0x2:u | 1 | the width must be 1 to",
        "5x2:5,0,u094 | 5 | the start's column must be 0 to 4",
        "5x2:1,u094 | 6 | ',' is not a hex digit",
        "5x2:4,0,u094 | 5 | the start is a mine",
        "5x2:u09 | 8 | takes 3 hex digits, but the ID has 2",
        "5x2:u09400 | 11 | but the ID has 5",
        "5x2:uO9 | 6 | 'O' is not a hex digit",
        "5x2n4:u094 | 5 | the mine count is 4, but the layout has 3"
      })
  void anIdIsRefusedWithItsCause(String id, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.fromGameId(id), 1, column, cause);
  }

  @Test
  void aPositionPutsTheWidthFirst() {
    PlayerView view = PlayerView.parse("01F./012./001.", 2);
    assertThat(MinesweeperNotation.toMine(view)).isEqualTo(POSITION);
    assertThat(Pasted.formsOf(POSITION + "Game created by version 1\nSeed = 7"))
        .map(MinesweeperNotation::fromMine)
        .containsOnly(view);
  }

  @Test
  void aPositionsMarkedMinesStayHiddenUnlessTheyAreFlagged() {
    assertThat(MinesweeperNotation.fromMine("7x1x4\n1MmhH?F")).hasToString("1F....F");
  }

  @Test
  void aLossIsWrittenAsHillsProgramsWriteIt() {
    assertThat(MinesweeperNotation.toMine(PlayerView.parse("!11./x11*", 2)))
        .isEqualTo("4x2x2\nm11H\nh11m\n");
  }

  @Seeded
  void aPositionComesBack(@ForAll("rectangles") Layout layout) {
    MinesweeperGame game = new MinesweeperGame(layout);
    layout.mines().stream().limit(game.isOver() ? 0 : 2).forEach(game::toggleFlag);
    assertThat(MinesweeperNotation.fromMine(MinesweeperNotation.toMine(game.view())))
        .isEqualTo(game.view());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "4x3x2 | 4x3 | 1 | 1 | such as 30x16x99",
        "4x3x2 | 4x3x12 | 1 | 5 | the mine count must be 0 to 11",
        "4x3x2 | 9999x9999x3 | 1 | 1 | 9999x9999 is past the limit of 4194304 cells",
        "4x3x2 | 3x4x2 | 2 | 4 | row 1 has 4 cells, but the first line gives a width of 3",
        "4x3x2 | 4x999999x2 | 5 | 1 | expected row 4 of 999999, but the text ends",
        "012H | 012 | 3 | 4 | row 2 has 3 cells",
        "012H | 012H. | 3 | 5 | '.' is not a digit",
        "01FH | 01fH | 2 | 3 | 'f' is not a digit"
      })
  void aPositionIsRefusedWithItsCause(String good, String bad, int line, int column, String cause) {
    assertUnreadable(
        () -> MinesweeperNotation.fromMine(POSITION.replace(good, bad)), line, column, cause);
  }

  @Test
  void aGridThatTheFormatsCannotHoldIsRefused() {
    for (Grid grid : List.of(Grid.hex(3, 3), Grid.rectangle(2, 2).where(cell -> cell.row() == 0))) {
      Layout layout = new Layout(grid, Set.of());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> MinesweeperNotation.toGameId(layout))
          .withMessageContaining("not a " + grid);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> MinesweeperNotation.toMine(new MinesweeperGame(layout).view()))
          .withMessageContaining("not a " + grid);
    }
  }

  @Provide
  Arbitrary<Layout> rectangles() {
    return Arbitraries.integers()
        .between(1, 25)
        .tuple2()
        .flatMap(size -> GridArbitraries.layouts(Grid.rectangle(size.get1(), size.get2())));
  }
}
