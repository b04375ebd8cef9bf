package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users have stored with undos or the solver's placers. These texts may never change. */
class VersionFourTest {
  private static final String SAVED =
      """
      grid-games minesweeper 4
      grid rectangle 2x4
      mines 2 placer no-guess grade two-numbers seed -7
      lives 2
      undos 3
      map
      S.*.
      ...*
      moves r0,0@500 r0,2@900
      result in-progress
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "no-guess | NoGuessPlacer[1 s]",
        "no-guess seed 5 | NoGuessPlacer[seed=5, 1 s]",
        "no-guess grade one-number | NoGuessPlacer[1 s, ONE_NUMBER]",
        "no-guess grade two-numbers seed -7 | NoGuessPlacer[seed=-7, 1 s, TWO_NUMBERS]",
        "no-guess grade several-numbers | NoGuessPlacer[1 s, SEVERAL_NUMBERS]",
        "no-guess grade mine-total | NoGuessPlacer[1 s, MINE_TOTAL]",
        "lucky | LuckyPlacer[1 s]",
        "lucky seed -9223372036854775808 | LuckyPlacer[seed=-9223372036854775808, 1 s]",
        "random safe-cell seed 1 | RandomPlacer[seed=1, SAFE_CELL]"
      })
  void thePlacerAndTheUndosOpenWhole(String words, String placer) {
    String text = SAVED.replace("no-guess grade two-numbers seed -7", words);
    MinesweeperGame game = MinesweeperNotation.read(text);
    assertThat(game).looksLike("01!./01..");
    assertThat(game.placer().orElseThrow()).hasToString(placer);
    assertThat(game.undos()).isEqualTo(3);
    assertThat(MinesweeperNotation.write(game)).isEqualTo(text);
  }

  @Test
  void theLargestCountOfUndosDoesNotWrap() {
    MinesweeperGame game = MinesweeperNotation.read(SAVED.replace("undos 3", "undos 2147483647"));
    game.undo();
    assertThat(game.undos()).isEqualTo(Integer.MAX_VALUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "no-guess | fair | 3 | 16 | 'random', 'no-guess', 'lucky' or 'own'",
        "no-guess | lucky | 3 | 22 | expected 'map', but found 'grade'",
        "two-numbers | guess | 3 | 31 | 'several-numbers' or 'mine-total'",
        "-7 | 1.5 | 3 | 48 | a whole number of 64 bits",
        "undos 3 | undos -1 | 5 | 7 | the undos must be 0 to",
        "minesweeper 4 | minesweeper 5 | 1 | 24 | later release"
      })
  void damageIsRefused(String good, String bad, int line, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.read(SAVED.replace(good, bad)), line, column, cause);
  }
}
