package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users have stored with times or wasted clicks. These texts may never change. */
class VersionTwoTest {
  private static final String TIMED =
      """
      grid-games minesweeper 2
      grid rectangle 2x4
      mines 2 placer
      map
      S.*.
      ...*
      moves r0,0 c0,1@350 f1,2@1200 c0,1
      result lost
      """;

  private static final String WASTED =
      """
      grid-games minesweeper 2
      grid hex 1x3
      mines 1 placer
      map
      ...
      moves c0,2
      result not-started
      """;

  @Test
  void timesAndWastedClicksOpenWhole() {
    MinesweeperGame timed = MinesweeperNotation.read(TIMED);
    assertThat(timed.clicks())
        .containsExactly(
            new Click(Click.Kind.REVEAL, new Cell(0, 0), 0),
            new Click(Click.Kind.CHORD, new Cell(0, 1), 350),
            new Click(Click.Kind.FLAG, new Cell(1, 2), 1200),
            new Click(Click.Kind.CHORD, new Cell(0, 1), 1200));
    assertThat(timed.statistics().wastedClicks()).isOne();
    for (String text : List.of(TIMED, WASTED)) {
      assertThat(MinesweeperNotation.write(MinesweeperNotation.read(text)))
          .isEqualTo(
              text.replace("sweeper 2", "sweeper 4").replace("placer", "placer random opening"));
    }
  }

  @Test
  void anyPlacerMayBePassedButOneThatMovesMines() {
    assertThat(MinesweeperNotation.read(TIMED, new NoGuessPlacer()).clicks()).hasSize(4);
    assertUnreadable(
        () -> MinesweeperNotation.read(TIMED, new LuckyPlacer()), 3, 9, "which moves mines");
  }

  @ParameterizedTest
  @CsvSource({
    "@1200, @349, 26, time must be 350 to",
    "@1200, @99999999999999999999, 26, time must be 350 to",
    "@350, @soon, 17, a number for the move's time",
    "minesweeper 2, minesweeper 1, 16, the first line says version 1"
  })
  void aTimeThatCannotBeIsRefused(String good, String bad, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.read(TIMED.replace(good, bad)), 7, column, cause);
  }
}
