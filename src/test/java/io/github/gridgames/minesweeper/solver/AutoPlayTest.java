package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoPlayTest {
  /** More would be spent on larger endgames. */
  private static final MineSolver SOLVER = new MineSolver(Budget.ofSteps(500_000));

  @Seeded
  void theChoiceIsAsGoodAsExhaustiveBestPlay(@ForAll("views") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Cell choice = SOLVER.choose(view);
    assertThat(choice).isIn(brute.coveredCells());
    assertThat(brute.winsAfter(layouts, choice)).isEqualTo(brute.wins(layouts));
    if (brute.coveredCells().stream().anyMatch(cell -> brute.risk(layouts, cell) == 0)) {
      assertThat(brute.risk(layouts, choice)).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({"3,3,2", "3,3,3", "2,5,3", "1,8,2", "3,4,2", "3,4,3"})
  void playingEveryLayoutOfATinyBoardWinsAsManyAsCanBeWon(int rows, int cols, int mines) {
    PlayerView start = PlayerView.parse((".".repeat(cols) + "\n").repeat(rows), mines);
    BruteForce brute = new BruteForce(start);
    long won =
        brute.layouts().stream()
            .map(layout -> new MinesweeperGame(new Layout(start.grid(), brute.cellsOf(layout))))
            .filter(game -> SOLVER.playOut(game) == MinesweeperState.WON)
            .count();
    assertThat(won).isEqualTo(brute.wins(brute.layouts()));
  }

  @Test
  void startsInACornerUnlessTheFirstClickGivesAnOpening() {
    assertThat(SOLVER.choose(new MinesweeperGame(Difficulty.EXPERT).view()))
        .isEqualTo(new Cell(3, 3));
    assertThat(SOLVER.choose(new MinesweeperGame(Difficulty.INTERMEDIATE).view()))
        .isEqualTo(new Cell(2, 2));
    MinePlacer safeCell = new RandomPlacer(1, FirstClick.SAFE_CELL);
    assertThat(SOLVER.choose(new MinesweeperGame(Difficulty.EXPERT, safeCell).view()))
        .isEqualTo(new Cell(0, 0));
  }

  @Seeded
  void flaggingEachChoiceBringsUpEverySafeCellInTurn(@ForAll("views") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Set<Cell> safe = new HashSet<>(brute.coveredCells());
    safe.removeIf(
        cell -> brute.risk(layouts, cell) > 0 || view.tile(cell).kind() == Tile.Kind.FLAGGED);
    Set<Cell> chosen = new HashSet<>();
    for (int i = 0; i < safe.size(); i++) {
      chosen.add(SOLVER.choose(withFlags(view, chosen)));
    }
    assertThat(chosen).isEqualTo(safe);
  }

  private static PlayerView withFlags(PlayerView view, Set<Cell> flags) {
    Tile flag = new Tile(Tile.Kind.FLAGGED, 0);
    return PlayerView.of(
        view.grid(), view.mineCount(), cell -> flags.contains(cell) ? flag : view.tile(cell));
  }

  @ParameterizedTest
  @CsvSource({"3,3,2", "9,9,10"})
  void aSafeFirstClickAvoidsTheFlagsToo(int rows, int cols, int mines) {
    MinesweeperGame game = new MinesweeperGame(new Difficulty(rows, cols, mines));
    for (int flags = 1; flags <= rows * cols; flags++) {
      game.toggleFlag(SOLVER.choose(game.view()));
      assertThat(game.remainingFlags()).isEqualTo(mines - flags);
    }
  }

  @Test
  void wrongFlagsAreLiftedAndChangeNoResult() {
    for (long seed = 0; seed < 30; seed++) {
      MinesweeperGame plain = new MinesweeperGame(Difficulty.INTERMEDIATE, new RandomPlacer(seed));
      MinesweeperGame flagged =
          new MinesweeperGame(Difficulty.INTERMEDIATE, new RandomPlacer(seed));
      flagged.view().grid().cells().forEach(flagged::toggleFlag);
      assertThat(SOLVER.playOut(flagged))
          .isEqualTo(SOLVER.playOut(plain))
          .isIn(MinesweeperState.WON, MinesweeperState.LOST);
    }
  }

  @Test
  void playingOutIsChoosingAgainAndAgain() {
    for (long seed = 0; seed < 10; seed++) {
      MinesweeperGame whole = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed));
      MinesweeperGame stepped = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed));
      SOLVER.playOut(whole);
      while (!stepped.isOver()) {
        stepped.reveal(SOLVER.choose(stepped.view()));
      }
      assertThat(stepped.view()).isEqualTo(whole.view());
    }
  }

  @Seeded
  void evenAStarvedSolverFinishesOnEveryGrid(
      @ForAll("layouts") Layout layout, @ForAll @IntRange(min = 1, max = 60) int steps) {
    MinesweeperGame game = new MinesweeperGame(new Layout(layout.grid(), layout.mines()));
    MinesweeperState end = new MineSolver(Budget.ofSteps(steps)).playOut(game);
    List<Tile.Kind> tiles = layout.grid().cells().stream().map(c -> game.tile(c).kind()).toList();
    boolean cleared =
        Collections.frequency(tiles, Tile.Kind.OPEN) == tiles.size() - layout.mines().size();
    assertThat(Collections.frequency(tiles, Tile.Kind.EXPLODED)).isEqualTo(cleared ? 0 : 1);
    assertThat(end).isEqualTo(cleared ? MinesweeperState.WON : MinesweeperState.LOST);
  }

  @Test
  void withoutACountItAvoidsTheCellsOfHighNumbers() {
    PlayerView view = PlayerView.parse("......../.5....1./........", 8);
    assertThat(view.grid().neighbors(new Cell(1, 6)))
        .contains(new MineSolver(Budget.ofSteps(1)).choose(view));
  }

  @Test
  void anUnavoidableCoinFlipIsTakenFirst() {
    // Nothing can ever tell the two top left cells apart, though the rest of the board is safer.
    PlayerView view =
        PlayerView.parse(
            """
            ..F.............
            14F.............
            03F.............
            14F.............
            F...............
            ................
            ................
            ................
            """,
            16);
    assertThat(SOLVER.choose(view)).isIn(new Cell(0, 0), new Cell(0, 1));
  }

  @Test
  @Tag("slow")
  void lookingAheadWinsMoreExpertGamesThanTakingTheSafestCell() {
    int ahead = 0;
    int safest = 0;
    for (long seed = 0; seed < 400; seed++) {
      ahead +=
          SOLVER.playOut(new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed)))
                  == MinesweeperState.WON
              ? 1
              : 0;
      safest +=
          winsBySafestCell(new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed))) ? 1 : 0;
    }
    assertThat(ahead).isGreaterThan(safest);
  }

  private static boolean winsBySafestCell(MinesweeperGame game) {
    game.reveal(new Cell(3, 3));
    while (!game.isOver()) {
      PlayerView view = game.view();
      MineOdds odds = SOLVER.odds(view);
      Stream<Cell> moves =
          odds.safeCells().isEmpty()
              ? view.grid().cells().stream()
                  .filter(cell -> odds.probability(cell) > 0)
                  .min(Comparator.comparingDouble(odds::probability))
                  .stream()
              : odds.safeCells().stream();
      moves.takeWhile(cell -> !game.isOver()).forEach(game::reveal);
    }
    return game.state() == MinesweeperState.WON;
  }

  @Provide
  Arbitrary<PlayerView> views() {
    return Views.withCoveredCells(10);
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
