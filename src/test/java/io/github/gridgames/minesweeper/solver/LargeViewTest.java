package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.project.SmallHeap;
import io.github.gridgames.support.Seeded;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Views that are read through a window, and heaps that are small. */
class LargeViewTest {
  private static final MineSolver SOLVER = Views.SOLVER;

  /** Too little to read 300 cells whole. */
  private static final MineSolver CRAMPED =
      new MineSolver(Budget.ofSteps(20_000_000).withMemory(1 << 16));

  /** The same view on a grid with more holes below it. */
  static PlayerView padded(PlayerView view) {
    Grid grid = view.grid();
    Grid tall =
        Grid.of(
                300 / grid.cols() + 1,
                grid.cols(),
                cell -> grid.contains(cell) ? grid.neighbors(cell) : List.of())
            .where(grid::contains);
    return PlayerView.of(tall, view.mineCount(), view::tile);
  }

  @Seeded
  void aWindowGivesTheOddsAndTheStepsOfTheWhole(@ForAll("views") PlayerView view) {
    PlayerView large = padded(view);
    MineOdds whole = SOLVER.odds(view);
    MineOdds windowed = CRAMPED.odds(large);
    for (Cell cell : view.grid().cells()) {
      assertThat(windowed.probability(cell)).isCloseTo(whole.probability(cell), within(1e-11));
    }
    assertThat(windowed.safeCells()).isEqualTo(whole.safeCells());
    assertThat(windowed.certainMines()).isEqualTo(whole.certainMines());
    Hint hint = CRAMPED.hint(large);
    assertThat(hint.reason()).isEqualTo(SOLVER.hint(view).reason());
    assertThat(hint.risk()).isCloseTo(whole.probability(hint.cell()), within(1e-11));
    assertThat(whole.probability(CRAMPED.choose(large)))
        .isCloseTo(
            new BruteForce(view)
                .coveredCells().stream().mapToDouble(whole::probability).min().orElseThrow(),
            within(1e-11));
  }

  @Test
  void aLargeGridGetsMoreThanTheUsualMemoryUnlessTheBudgetSetsIt() {
    Layout layout = new Layout(Grid.rectangle(600, 600), Set.of(new Cell(0, 1)));
    MinesweeperGame game = new MinesweeperGame(layout);
    assertThat(SOLVER.review(game)).isEmpty();
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new MineSolver(Budget.ofSteps(1).withMemory(16 << 20)).review(game));
  }

  @Test
  void aViewThatIsReadInPartGivesNoOddsButStillGivesSteps() {
    PlayerView view = PlayerView.parse("0." + "1..".repeat(200), 200);
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> CRAMPED.odds(view))
        .withMessageContaining("too large to read");
    assertThat(CRAMPED.hint(view)).isEqualTo(SOLVER.hint(view));
    assertThat(SOLVER.odds(view).safeCells()).contains(CRAMPED.choose(view));
  }

  @Test
  void setUpCountsAgainstTheBudget() {
    Grid grid = Grid.rectangle(300, 300);
    Cell start = new Cell(0, 0);
    Budget little = Budget.ofSteps(100);
    Layout layout = new Layout(grid, Set.of(new Cell(0, 1)), start);
    PlayerView view = new MinesweeperGame(layout).view();
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new MineSolver(little).odds(view));
    assertThat(view.tile(new MineSolver(little).choose(view)).kind()).isEqualTo(Tile.Kind.HIDDEN);
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new NoGuessPlacer(1, little).place(grid, 0, start));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new MineSolver(little).grade(layout, start));
  }

  @Test
  void aGameTooLargeToFollowIsRefusedBeforeAnyMove() {
    MinesweeperGame game = new MinesweeperGame(new Difficulty(40, 40, 200));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> CRAMPED.playOut(game))
        .withMessageContaining("65536 bytes");
    assertThat(game.clicks()).isEmpty();
  }

  @Test
  @Tag("slow")
  void noCallFillsAHeapOf64Megabytes() throws Exception {
    assertThat(SmallHeap.run(64, Calls.class))
        .containsExactly(
            "lattice: odds refused, hint answered, choose answered",
            "one number: odds answered, hint answered, choose answered",
            "one number: playOut refused, review refused, grade refused, place refused",
            "code: odds answered, hint answered, choose answered",
            "code: playOut refused, review refused, grade refused, place refused",
            "tiny: choose answered");
  }

  /** The time is long, so that only memory can end a call. */
  static final class Calls {
    private static final Budget BUDGET = Budget.of(Duration.ofMinutes(5));
    private static final MineSolver SOLVER = new MineSolver(BUDGET);

    private Calls() {}

    public static void main(String[] args) {
      ask("lattice", lattice());
      Grid huge = Grid.rectangle(2048, 2048);
      Set<Cell> mines = Set.of(new Cell(0, 1), new Cell(2047, 2047));
      play("one number", new Layout(huge, mines, new Cell(0, 0)));
      play("code", MinesweeperNotation.fromCode("ms1-A4AQgBCAgIACAAEBAebJiWc"));
      PlayerView tiny = PlayerView.parse("..../..../..../..../....", 5);
      System.out.println(
          "tiny: " + attempt("choose", () -> new MineSolver(Budget.ofSteps(200_000)).choose(tiny)));
    }

    /** 45% mines, with every second cell of every second row open. */
    private static PlayerView lattice() {
      Grid grid = Grid.rectangle(30, 30);
      Predicate<Cell> clue = cell -> cell.row() % 2 == 1 && cell.col() % 2 == 1;
      Random random = new Random(1);
      Set<Cell> mines =
          grid.cells().stream()
              .filter(cell -> !clue.test(cell) && random.nextInt(10) < 6)
              .collect(Collectors.toSet());
      MinesweeperGame game = new MinesweeperGame(new Layout(grid, mines));
      grid.cells().stream().filter(clue).forEach(game::reveal);
      return game.view();
    }

    private static void ask(String name, PlayerView view) {
      report(
          name,
          attempt("odds", () -> SOLVER.odds(view).safeCells()),
          attempt("hint", () -> SOLVER.hint(view)),
          attempt("choose", () -> SOLVER.choose(view)));
    }

    private static void play(String name, Layout layout) {
      MinesweeperGame game = new MinesweeperGame(layout);
      ask(name, game.view());
      Cell start = new Cell(0, 0);
      report(
          name,
          attempt("playOut", () -> SOLVER.playOut(game)),
          attempt("review", () -> SOLVER.review(game)),
          attempt("grade", () -> SOLVER.grade(layout, start)),
          attempt("place", () -> new NoGuessPlacer(1, BUDGET).place(layout.grid(), 9, start)));
    }

    private static void report(String name, String... outcomes) {
      System.out.println(name + ": " + String.join(", ", outcomes));
    }

    private static String attempt(String name, Runnable call) {
      try {
        call.run();
        return name + " answered";
      } catch (BudgetExceeded tooLarge) {
        return name + " refused";
      }
    }
  }

  @Provide
  Arbitrary<PlayerView> views() {
    return Views.withCoveredCells(11);
  }
}
