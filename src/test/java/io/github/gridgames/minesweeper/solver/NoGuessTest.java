package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NoGuessTest {
  private static final MineSolver SOLVER = Views.SOLVER;
  private static final Budget AMPLE = Budget.ofSteps(5_000_000);

  /** Plays the real game, revealing whatever the given route proves safe. */
  private static boolean clears(
      Layout layout, Cell start, Function<PlayerView, Collection<Cell>> safeCells) {
    MinesweeperGame game = new MinesweeperGame(new Layout(layout.grid(), layout.mines()));
    for (Collection<Cell> safe = List.of(start); !safe.isEmpty(); ) {
      safe.stream().takeWhile(cell -> !game.isOver()).forEach(game::reveal);
      safe = game.isOver() ? List.of() : safeCells.apply(game.view());
    }
    return game.state() == MinesweeperState.WON;
  }

  private static Collection<Cell> byListingLayouts(PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    return brute.coveredCells().stream().filter(cell -> brute.risk(layouts, cell) == 0).toList();
  }

  @Seeded
  void solvabilityAgreesWithListingEveryLayout(
      @ForAll("smallLayouts") Layout layout, @ForAll @IntRange(max = 15) int pick) {
    Cell start = layout.grid().cells().get(pick % layout.grid().cells().size());
    assertThat(SOLVER.isSolvableWithoutGuessing(layout, start))
        .isEqualTo(clears(layout, start, NoGuessTest::byListingLayouts));
  }

  @Seeded
  void aPlacedBoardIsClearedByListingEveryLayout(
      @ForAll("smallLayouts") Layout any, @ForAll long seed) {
    Grid grid = any.grid();
    Cell start = grid.cells().get(Math.floorMod(seed, grid.cells().size()));
    Set<Cell> mines;
    try {
      mines = new NoGuessPlacer(seed, Budget.ofSteps(3_000)).place(grid, any.mines().size(), start);
    } catch (BudgetExceeded noneFound) {
      Assume.that(false);
      return;
    }
    assertThat(clears(new Layout(grid, mines), start, NoGuessTest::byListingLayouts)).isTrue();
  }

  static Stream<Arguments> largeBoards() {
    return Stream.of(
        Arguments.of(Grid.rectangle(16, 30), 99),
        Arguments.of(Grid.rectangle(16, 16), 150),
        Arguments.of(Grid.rectangle(16, 30), 170),
        Arguments.of(Grid.torus(12, 12), 55),
        Arguments.of(Grid.hex(14, 14).where(cell -> cell.row() * cell.col() != 12), 80));
  }

  @ParameterizedTest
  @MethodSource("largeBoards")
  void largeAndDenseBoardsAreClearedByTheOddsAndAreNotDull(Grid grid, int mineCount) {
    Cell start = new Cell(8, 8);
    for (long seed = 0; seed < 8; seed++) {
      Layout layout =
          new Layout(grid, new NoGuessPlacer(seed, AMPLE).place(grid, mineCount, start));
      assertThat(layout.mines()).hasSize(mineCount);
      assertThat(layout.adjacentMines(start)).isZero();
      assertThat(layout.threeBV()).isGreaterThan(33);
      assertThat(clears(layout, start, view -> SOLVER.odds(view).safeCells())).isTrue();
    }
  }

  static Stream<Arguments> boardsWithAPartCutOff() {
    Grid split = Grid.rectangle(9, 19).where(cell -> cell.col() != 9);
    Grid cornered = Grid.rectangle(16, 30).where(cell -> Math.max(cell.row(), cell.col()) != 5);
    return Stream.of(
        Arguments.of(split, 20, new Cell(4, 4), 0),
        Arguments.of(split, 95, new Cell(4, 4), 81),
        Arguments.of(cornered, 99, new Cell(8, 15), 0),
        Arguments.of(cornered, 447, new Cell(0, 0), 444));
  }

  @ParameterizedTest
  @MethodSource("boardsWithAPartCutOff")
  void aPartThatIsCutOffIsEmptyOrFull(Grid grid, int mineCount, Cell start, int minesCutOff) {
    MinesweeperGame flooded = new MinesweeperGame(new Layout(grid, Set.of(), start));
    for (long seed = 0; seed < 3; seed++) {
      Set<Cell> mines = new NoGuessPlacer(seed, AMPLE).place(grid, mineCount, start);
      assertThat(mines)
          .hasSize(mineCount)
          .filteredOn(cell -> flooded.tile(cell).kind() == Tile.Kind.HIDDEN)
          .hasSize(minesCutOff);
      assertThat(clears(new Layout(grid, mines), start, view -> SOLVER.odds(view).safeCells()))
          .isTrue();
    }
  }

  @Test
  void aPartThatCanBeNeitherEmptyNorFullIsRefusedAtOnce() {
    Grid grid = Grid.rectangle(1, 8).where(cell -> cell.col() != 2);
    MinePlacer placer = new NoGuessPlacer(1, Budget.ofSteps(Long.MAX_VALUE));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> placer.place(grid, 3, new Cell(0, 0)))
        .withMessageContaining("cut off");
  }

  @Test
  void aSeedRepeatsAndNoSeedDrawsAfresh() {
    Function<MinePlacer, Set<Cell>> place =
        placer -> placer.place(Grid.rectangle(9, 9), 10, new Cell(4, 4));
    MinePlacer unseeded = new NoGuessPlacer();
    assertThat(place.apply(new NoGuessPlacer(1)))
        .isEqualTo(place.apply(new NoGuessPlacer(1, AMPLE)))
        .isNotEqualTo(place.apply(new NoGuessPlacer(2)));
    assertThat(place.apply(unseeded)).isNotEqualTo(place.apply(unseeded));
    assertThat(new NoGuessPlacer(1)).hasToString("NoGuessPlacer[seed=1, 1 s]");
  }

  @Test
  void aBoardThatAlwaysNeedsAGuessEndsInBudgetExceeded() {
    for (Budget budget :
        List.of(Budget.ofSteps(1), Budget.ofSteps(50_000), Budget.of(Duration.ofMillis(20)))) {
      MinesweeperGame game =
          new MinesweeperGame(new Difficulty(2, 2, 1), new NoGuessPlacer(1, budget));
      assertThatExceptionOfType(BudgetExceeded.class)
          .isThrownBy(() -> game.reveal(new Cell(0, 0)))
          .withMessageContaining("rectangle 2x2");
      assertThat(game).hasState(MinesweeperState.NOT_STARTED);
    }
  }

  @Test
  void badArgumentsAreRefused() {
    Layout layout = Layout.parse("..*");
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> SOLVER.isSolvableWithoutGuessing(layout, new Cell(0, 3)));
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> new NoGuessPlacer().place(layout.grid(), 1, new Cell(0, 3)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new NoGuessPlacer().place(layout.grid(), 3, new Cell(0, 0)));
  }

  @Provide
  Arbitrary<Layout> smallLayouts() {
    return Views.smallLayouts(16);
  }
}
