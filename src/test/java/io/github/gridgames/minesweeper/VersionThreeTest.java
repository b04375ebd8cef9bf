package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import java.util.List;
import org.junit.jupiter.api.Test;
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

  /** As version 3 wrote a game with a {@link NoGuessPlacer}. */
  private static final String NO_GUESS =
      """
      grid-games minesweeper 3
      grid rectangle 4x5
      mines 4 placer own
      lives 2
      map
      S...*
      .....
      *....
      ..**.
      moves f3,4 r0,0@700 r3,0@1500
      result in-progress
      """;

  /** As version 3 wrote a game with a {@link LuckyPlacer}. */
  private static final String LUCKY =
      """
      grid-games minesweeper 3
      grid rectangle 4x5
      mines 4 placer own moving
      lives 2
      map
      S....
      .....
      ..**.
      *...*
      moves f3,4 r0,0@700 r2,4@1500
      result in-progress
      """;

  @Test
  void aNoGuessGameOpensAloneAndWithItsPlacerCanBeUndoneToItsStart() {
    MinesweeperGame alone = MinesweeperNotation.read(NO_GUESS);
    assertThat(alone).looksLike("0001./1101./.222./1...F");
    assertThat(alone.undos()).isZero();
    assertThat(List.of(alone.undo(), alone.undo())).containsExactly(true, false);

    MinesweeperGame whole = MinesweeperNotation.read(NO_GUESS, new NoGuessPlacer());
    assertThat(MinesweeperNotation.write(whole)).contains("placer no-guess\n");
    whole.clicks().forEach(click -> assertThat(whole.undo()).isTrue());
    assertUnreadable(
        () -> MinesweeperNotation.read(NO_GUESS, new RandomPlacer()), 3, 9, "another kind");
  }

  @Test
  void aLuckyGameOpensWithItsPlacerOnly() {
    assertThat(MinesweeperNotation.read(LUCKY, new LuckyPlacer()))
        .looksLike("00000/01221/12..2/....F");
    assertUnreadable(() -> MinesweeperNotation.read(LUCKY), 3, 9, "still needs its placer");
    assertUnreadable(
        () -> MinesweeperNotation.read(LUCKY, new NoGuessPlacer()), 3, 9, "another kind");
  }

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
    assertThat(MinesweeperNotation.write(game)).isEqualTo(text.replace("sweeper 3", "sweeper 4"));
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
        "lives 2, undos 2, 4, 1, expected 'map'",
        "minesweeper 3, minesweeper 2, 3, 16, expected 'map'"
      })
  void damageIsRefused(String good, String bad, int line, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.read(SAVED.replace(good, bad)), line, column, cause);
  }
}
