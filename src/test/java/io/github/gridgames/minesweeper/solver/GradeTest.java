package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GradeTest {
  private static final MineSolver SOLVER = Views.SOLVER;
  private static final Budget AMPLE = Budget.ofSteps(5_000_000);

  private static Reason hardestHint(Layout layout) {
    MinesweeperGame game = new MinesweeperGame(layout);
    Reason hardest = Reason.FIRST_CLICK;
    while (!game.isOver() && hardest != Reason.GUESS) {
      Hint hint = SOLVER.hint(game.view());
      hardest = Collections.max(List.of(hardest, hint.reason()));
      Views.follow(hint, game);
    }
    return hardest;
  }

  @Seeded
  void theGradeIsTheHardestHint(@ForAll("grids") Grid grid, @ForAll long seed) {
    List<Cell> cells = grid.cells();
    Cell start = cells.get(Math.floorMod(seed, cells.size()));
    Layout layout =
        new Layout(grid, new RandomPlacer(seed).place(grid, cells.size() / 5, start), start);
    Reason grade = SOLVER.grade(layout, start);
    assertThat(grade).isEqualTo(hardestHint(layout));
    assertThat(SOLVER.isSolvableWithoutGuessing(layout, start)).isEqualTo(grade != Reason.GUESS);
  }

  @ParameterizedTest
  @EnumSource(names = {"ONE_NUMBER", "TWO_NUMBERS", "SEVERAL_NUMBERS", "MINE_TOTAL"})
  void aPlacerMakesBoardsOfExactlyItsGrade(Reason grade) {
    Cell start = new Cell(4, 4);
    Map<Grid, Integer> boards =
        Map.of(Grid.rectangle(16, 30), 99, Grid.hex(9, 9), 16, Grid.torus(10, 10), 35);
    boards.forEach(
        (grid, mineCount) -> {
          Set<Cell> mines =
              new NoGuessPlacer(1, AMPLE).withGrade(grade).place(grid, mineCount, start);
          Layout layout = new Layout(grid, mines, start);
          assertThat(mines).hasSize(mineCount);
          assertThat(SOLVER.grade(layout, start)).isEqualTo(hardestHint(layout)).isEqualTo(grade);
        });
  }

  @Test
  void aStartOnAMineIsAGuess() {
    assertThat(SOLVER.grade(Layout.parse("*.."), new Cell(0, 0))).isEqualTo(Reason.GUESS);
  }

  @Test
  void onlyASureStepIsAGradeToAskFor() {
    assertThat(new NoGuessPlacer(1).withGrade(Reason.ONE_NUMBER))
        .hasToString("NoGuessPlacer[seed=1, 1 s, ONE_NUMBER]");
    for (Reason reason : List.of(Reason.FIRST_CLICK, Reason.GUESS)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new NoGuessPlacer().withGrade(reason).promisesOpening())
          .withMessageEndingWith("not " + reason);
    }
  }

  @Provide
  Arbitrary<Grid> grids() {
    return Arbitraries.oneOf(GridArbitraries.grids(), Arbitraries.just(Grid.rectangle(6, 7)));
  }
}
