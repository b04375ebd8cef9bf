package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users have stored with lives or a named placer. These texts may never change. */
class VersionThreeTest {
  private static final String SAVED =
      """
      grid-games minesweeper 3
      grid rectangle 2x4
      mines 2 placer own
      lives 2
      map
      S.*.
      ...*
      moves r0,0@500 r0,2@900 c0,1 r1,3
      result lost
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "own",
        "own moving",
        "random opening",
        "random safe-cell",
        "random opening seed -7"
      })
  void livesAndThePlacerOpenWhole(String placer) {
    String text = SAVED.replace("own", placer);
    MinesweeperGame game = MinesweeperNotation.read(text);
    assertThat(game).hasState(MinesweeperState.LOST).looksLike("01!./012!");
    assertThat(MinesweeperNotation.write(game)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "lives 2, lives 0, 4, 7, the lives must be 1 to",
        "lives 2, lives 1, 8, 25, move 3 is illegal. The game is over",
        "lives 2, lives 3, 9, 8, expected 'in-progress'",
        "own, lucky, 3, 16, 'random' or 'own'",
        "own, random, 4, 1, 'opening' or 'safe-cell'",
        "own, random opening seed 9223372036854775808, 3, 36, a whole number of 64 bits",
        "minesweeper 3, minesweeper 2, 3, 16, expected 'map'"
      })
  void damageIsRefused(String good, String bad, int line, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.read(SAVED.replace(good, bad)), line, column, cause);
  }
}
