package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.support.Codes;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Share codes and MBF. */
class SharingTest {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  private static Layout random(Grid grid, int mines, long seed) {
    Cell start = new Cell(grid.rows() - 1, grid.cols() - 1);
    return new Layout(grid, new RandomPlacer(seed).place(grid, mines, start), start);
  }

  @Seeded
  void aCodeIsUrlSafeAndComesBack(@ForAll("layouts") Layout layout) {
    String code = MinesweeperNotation.toCode(layout);
    assertThat(code).matches("ms1-[A-Za-z0-9_-]+");
    String wrapped = "  " + code.substring(0, 9) + "\n" + code.substring(9);
    assertThat(Pasted.formsOf(wrapped))
        .allSatisfy(text -> assertThat(MinesweeperNotation.fromCode(text)).isEqualTo(layout));
  }

  @Seeded
  void anExpertCodeHasAtMost100Characters(@ForAll long seed) {
    Layout layout = random(Grid.rectangle(16, 30), 99, seed);
    assertThat(MinesweeperNotation.toCode(layout)).hasSizeLessThanOrEqualTo(100);
    assertThat(MinesweeperNotation.fromCode(MinesweeperNotation.toCode(layout))).isEqualTo(layout);
  }

  @Test
  void aHugeSparseBoardHasAShortCode() {
    Layout layout =
        new Layout(Grid.torus(2048, 2048), Set.of(new Cell(0, 128), new Cell(2047, 2047)));
    assertThat(MinesweeperNotation.toCode(layout)).hasSizeLessThan(32);
    assertThat(MinesweeperNotation.fromCode(MinesweeperNotation.toCode(layout)).equals(layout))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5})
  void noCutAndNoWrongCharacterGivesAnotherBoard(int mines) {
    String code = MinesweeperNotation.toCode(random(Grid.rectangle(9, 9), mines, 1));
    for (int at = 0; at < code.length(); at++) {
      String head = code.substring(0, at);
      String tail = code.substring(at + 1);
      List<String> damaged = new ArrayList<>(List.of(head, head + tail));
      (ALPHABET + "+=\u00E9").chars().forEach(c -> damaged.add(head + (char) c + tail));
      damaged.remove(code);
      assertThat(damaged)
          .allMatch(
              text ->
                  catchThrowable(() -> MinesweeperNotation.fromCode(text))
                      instanceof UnreadableText);
    }
  }

  @Test
  void aRefusalSaysWhy() {
    assertUnreadable(() -> MinesweeperNotation.fromCode(" ms2-AAAA"), 1, 2, "later release");
    assertUnreadable(() -> MinesweeperNotation.fromCode("ms10-AAAA"), 1, 1, "later release");
    assertUnreadable(
        () -> MinesweeperNotation.fromCode("ms0-AAAA"), 1, 1, "begins 'ms1-', but found 'ms0-'");
    assertUnreadable(
        () -> MinesweeperNotation.fromCode("m1-AAAA"), 1, 1, "begins 'ms1-', but found 'm1-A'");
    assertUnreadable(() -> MinesweeperNotation.fromCode(" ms"), 1, 2, "but found 'ms'");
    assertUnreadable(() -> MinesweeperNotation.fromCode("ms1-AA+A"), 1, 7, "'+' cannot be part");
    assertUnreadable(() -> MinesweeperNotation.fromCode("ms1-AAAA"), 1, 1, "cut short");
    assertUnreadable(
        () -> MinesweeperNotation.fromCode(Pasted.unreadablyLong(16_777_217)), 1, 1, "limit");
  }

  @ParameterizedTest
  @CsvSource({
    "'', ends too soon",
    "04, past the limit of 3",
    "8080808000, past the limit of 3",
    "00808080028080800201, cannot be 4194304x4194304",
    "03808080028080800201, cannot be 4194304x4194304",
    "000102010100ff, goes on after the start",
    "0001020104, past the limit of 3",
    "000102010202, past the limit of 1",
    "00010201030100, past the limit of -1",
    "0001020100040000, off the grid",
    "00010201020001, is a mine",
    "0001030200020000, in a hole",
    "00010302000101, in a hole",
    "0301020000, A run of 0 cells"
  })
  void aCodeWithAGoodChecksumMustStillHoldALayout(String hex, String cause) {
    assertUnreadable(
        () -> MinesweeperNotation.fromCode(Codes.around(HexFormat.of().parseHex(hex))),
        1,
        1,
        cause);
  }

  @Test
  void aSharedBoardHasTheSameMinesWhereverOneClicks() {
    Layout layout = random(Grid.rectangle(9, 9), 10, 5);
    String code = MinesweeperNotation.toCode(layout);
    for (Cell cell : layout.grid().cells()) {
      MinesweeperGame game = new MinesweeperGame(MinesweeperNotation.fromCode(code));
      game.reveal(cell);
      assertThat(game.state() == MinesweeperState.LOST).isEqualTo(layout.mines().contains(cell));
      assertThat(game.layout()).contains(layout);
    }
  }

  @Test
  void mbfIsWidthHeightCountAndThenXAndY() {
    assertThat(MinesweeperNotation.toMbf(Layout.parse("S.*/*..")))
        .containsExactly(3, 2, 0, 2, 2, 0, 0, 1);
    assertThat(MinesweeperNotation.fromMbf(new byte[] {3, 2, 0, 2, 0, 1, 2, 0}))
        .isEqualTo(Layout.parse("..*/*.."));
  }

  @Test
  void theLargestMbfComesBack() {
    Layout layout = random(Grid.rectangle(255, 255), 40_000, 1);
    assertThat(
            MinesweeperNotation.fromMbf(MinesweeperNotation.toMbf(layout))
                .mines()
                .equals(layout.mines()))
        .isTrue();
  }

  @Test
  void aLayoutThatMbfCannotHoldIsRefused() {
    for (Grid grid :
        List.of(
            Grid.rectangle(256, 1),
            Grid.rectangle(1, 256),
            Grid.torus(4, 4),
            Grid.rectangle(2, 2).where(cell -> cell.row() == 0))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> MinesweeperNotation.toMbf(new Layout(grid, Set.of())))
          .withMessageContaining(grid.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "030200, only 3",
    "00020000, 2x0",
    "0302000100, 'has 6 bytes, not 5'",
    "0302000000, 'has 4 bytes, not 5'",
    "030200010300, '(0,3) at byte 4 is off'",
    "0302000201010101, '(1,1) at byte 6 is listed twice'"
  })
  void damagedMbfIsRefusedWithItsCause(String hex, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MinesweeperNotation.fromMbf(HexFormat.of().parseHex(hex)))
        .withMessageContaining(cause);
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
