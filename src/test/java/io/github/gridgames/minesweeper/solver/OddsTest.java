package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.support.Refusals.assertCancelledByInterrupt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
  private static final MineSolver SOLVER = Views.SOLVER;

  @Seeded
  void oddsAreThoseOfListingEveryLayout(@ForAll("views") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    MineOdds odds = SOLVER.odds(view);
    for (Cell cell : view.grid().cells()) {
      assertThat(odds.probability(cell)).isCloseTo(brute.risk(layouts, cell), within(1e-11));
    }
    assertThat(odds.safeCells())
        .containsExactlyElementsOf(
            brute.coveredCells().stream().filter(cell -> brute.risk(layouts, cell) == 0).toList());
    assertThat(odds.certainMines())
        .containsExactlyElementsOf(
            brute.coveredCells().stream().filter(cell -> brute.risk(layouts, cell) == 1).toList());
  }

  @Seeded
  void aViewIsRefusedExactlyWhenNoLayoutFits(@ForAll long seed) {
    Random random = new Random(seed);
    String cells =
        random
            .ints(12, 0, 10)
            .mapToObj(i -> "......1122".substring(i, i + 1))
            .collect(Collectors.joining());
    PlayerView view = PlayerView.parse(cells.replaceAll("(....)", "$1/"), 1 + random.nextInt(4));
    Assume.that(view.state() == MinesweeperState.IN_PROGRESS);
    boolean impossible = new BruteForce(view).layouts().isEmpty();
    for (Consumer<PlayerView> ask :
        List.<Consumer<PlayerView>>of(
            SOLVER::odds, SOLVER::hint, SOLVER::safeHint, SOLVER::choose)) {
      Throwable refusal = catchThrowable(() -> ask.accept(view));
      assertThat(refusal == null ? "" : refusal.toString())
          .matches(impossible ? ".*IllegalArgumentException: No layout fits.*" : "");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3..../..... | 2 | the 3 at (0,0) is more than the total of 2 mines",
        ".1.2 | 1 | the 2 at (0,3) has only 1 covered neighbor",
        "..0.1 | 1 | and the numbers linked to it cannot all be right",
        "12/../.. | 2 | and the numbers linked to it cannot all be right",
        ".1..1. | 1 | its numbers cannot agree with the total of 1 mine"
      })
  void aRefusalNamesANumberThatCannotBeRight(String view, int mines, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.odds(PlayerView.parse(view, mines)))
        .withMessageEndingWith(cause);
  }

  @Test
  void anExplodedMineInAGameThatGoesOnIsAKnownOne() {
    assertThat(SOLVER.odds(PlayerView.parse("!1...", 2)).toMap())
        .hasToString(
            "{probability=[[1.0, 0.0, 0.0, 0.5, 0.5]], safeCells=[{row=0, col=2}],"
                + " certainMines=[{row=0, col=0}]}");
  }

  @Test
  void theTotalCounts() {
    MineOdds odds = SOLVER.odds(PlayerView.parse(".1...", 1));
    assertThat(odds.safeCells()).containsExactly(new Cell(0, 3), new Cell(0, 4));
    assertThat(odds.probability(new Cell(0, 0))).isEqualTo(0.5);
    assertThat(odds)
        .hasToString("  50   -  50   0   0")
        .isEqualTo(SOLVER.odds(PlayerView.parse("F1...", 1)))
        .hasSameHashCodeAs(SOLVER.odds(PlayerView.parse("F1...", 1)));
    assertThat(odds).isNotEqualTo(SOLVER.odds(PlayerView.parse(".1...", 2)));
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> odds.probability(new Cell(1, 0)));
  }

  @Test
  void weightsDoNotOverflow() {
    MineOdds odds =
        SOLVER.odds(
            PlayerView.parse("1" + ".".repeat(99) + ("\n" + ".".repeat(100)).repeat(99), 2_000));
    assertThat(odds.probability(new Cell(1, 1))).isCloseTo(1.0 / 3, within(1e-12));
    assertThat(odds.probability(new Cell(50, 50))).isCloseTo(1999.0 / 9996, within(1e-12));
  }

  @Test
  void aRiskTooSmallForADoubleIsStillNotSafe() {
    // Either the hub is a mine, or all 400 arms are; the vast interior makes that all but
    // impossible.
    int arms = 400;
    Grid grid = Grid.of(2_000, arms, cell -> hubNeighbors(cell, arms));
    Set<Cell> mines = Set.copyOf(grid.cells().subList(2 * arms, 3 * arms));
    MinesweeperGame game = new MinesweeperGame(new Layout(grid, mines));
    grid.cells().subList(arms, 2 * arms).forEach(game::reveal);
    MineOdds odds = SOLVER.odds(game.view());
    assertThat(odds.probability(new Cell(2, 0))).isPositive().isLessThan(1e-300);
    assertThat(odds.probability(new Cell(0, 0))).isLessThan(1).isGreaterThan(1 - 1e-15);
    assertThat(odds.safeCells()).isEmpty();
    assertThat(odds.certainMines()).isEmpty();
  }

  /** Each cell of row 1 touches the hub at (0,0) and the cell below it, and nothing else does. */
  private static List<Cell> hubNeighbors(Cell cell, int arms) {
    if (cell.equals(new Cell(0, 0))) {
      return IntStream.range(0, arms).mapToObj(col -> new Cell(1, col)).toList();
    }
    return switch (cell.row()) {
      case 1 -> List.of(new Cell(0, 0), new Cell(2, cell.col()));
      case 2 -> List.of(new Cell(1, cell.col()));
      default -> List.of();
    };
  }

  @Test
  void aLongFrontierIsCountedAndItsOddsAddUp() {
    assertOddsAddUp(Views.lattice(3, 601).view());
    assertOddsAddUp(Views.lattice(9, 21).view());
    LongStream.range(0, 20)
        .forEach(seed -> Views.stuckExpert(seed).ifPresent(OddsTest::assertOddsAddUp));
  }

  @Test
  void aGridOnWhichWholeRowsAndColumnsTouchIsCounted() {
    List<Cell> all = Grid.rectangle(7, 40).cells();
    Grid rook =
        Grid.of(
            7,
            40,
            cell ->
                all.stream().filter(c -> c.row() == cell.row() || c.col() == cell.col()).toList());
    MinesweeperGame game =
        new MinesweeperGame(rook, 100, new RandomPlacer(1, FirstClick.SAFE_CELL));
    game.reveal(new Cell(0, 0));
    all.stream()
        .filter(cell -> cell.row() > 0 && !game.layout().orElseThrow().mines().contains(cell))
        .limit(3)
        .forEach(game::reveal);
    assertOddsAddUp(game.view());
  }

  private static void assertOddsAddUp(PlayerView view) {
    MineOdds odds = SOLVER.odds(view);
    Grid grid = view.grid();
    assertThat(grid.cells().stream().mapToDouble(odds::probability).sum())
        .isCloseTo(view.mineCount(), within(1e-7));
    for (Cell cell : new BruteForce(view).openCells()) {
      assertThat(grid.neighbors(cell).stream().mapToDouble(odds::probability).sum())
          .isCloseTo(view.tile(cell).adjacentMines(), within(1e-9));
    }
  }

  @Test
  void aHostileViewEndsInBudgetExceededAndStillGetsAMove() {
    PlayerView view = Views.lattice(100, 100).view();
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new MineSolver(Budget.ofSteps(Long.MAX_VALUE)).odds(view))
        .withMessageContaining("memory limit");
    MineSolver hasty = new MineSolver(Budget.ofSteps(1_000));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> hasty.odds(view))
        .withMessageContaining("1000 steps");
    assertThat(view.tile(hasty.choose(view)).kind()).isEqualTo(Tile.Kind.HIDDEN);
  }

  @Test
  void afterTheEndTheSolverSaysSo() {
    MinesweeperGame won = new MinesweeperGame(Layout.parse("S*"));
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(() -> SOLVER.odds(won.view()))
        .withMessageContaining("won");
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> SOLVER.hint(won.view()));
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> SOLVER.safeHint(won.view()));
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> SOLVER.choose(won.view()));
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> SOLVER.playOut(won));
  }

  @Test
  void anInterruptCancelsEveryCall() {
    PlayerView view = PlayerView.parse(".1...", 1);
    assertCancelledByInterrupt(() -> SOLVER.odds(view));
    assertCancelledByInterrupt(() -> SOLVER.hint(view));
    assertCancelledByInterrupt(() -> SOLVER.safeHint(view));
    assertCancelledByInterrupt(() -> SOLVER.choose(view));
    Layout layout = Layout.parse("*S...");
    Cell start = layout.start().orElseThrow();
    assertCancelledByInterrupt(() -> SOLVER.review(new MinesweeperGame(layout)));
    assertCancelledByInterrupt(() -> SOLVER.grade(layout, start));
    assertCancelledByInterrupt(() -> SOLVER.isSolvableWithoutGuessing(layout, start));
    assertCancelledByInterrupt(
        () ->
            new LuckyPlacer()
                .mover()
                .orElseThrow()
                .move(view, layout.mines(), List.of(new Cell(0, 0))));
    assertCancelledByInterrupt(() -> SOLVER.playOut(new MinesweeperGame(Difficulty.EXPERT)));
    assertCancelledByInterrupt(() -> new NoGuessPlacer().place(view.grid(), 1, new Cell(0, 0)));
  }

  @Provide
  Arbitrary<PlayerView> views() {
    return Views.withCoveredCells(17);
  }
}
