package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.MinePlacerContract;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games that luck cannot lose, beside listing every layout. */
@PropertyDefaults(tries = 120)
class LuckyTest implements MinePlacerContract {
  private static final Budget AMPLE = Budget.ofSteps(20_000_000);

  @Override
  public MinePlacer placer() {
    return new LuckyPlacer(1, AMPLE);
  }

  /** Begins on the layout's mines, and from then on is the lucky placer. */
  private static MinesweeperGame on(Layout layout, LuckyPlacer lucky, int lives) {
    MinePlacer placer =
        new MinePlacer() {
          @Override
          public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
            return layout.mines();
          }

          @Override
          public Optional<Mover> mover() {
            return lucky.mover();
          }
        };
    MinesweeperGame game =
        new MinesweeperGame(layout.grid(), layout.mines().size(), placer).withLives(lives);
    game.reveal(layout.start().orElseThrow());
    return game;
  }

  private static MinesweeperGame on(String layout) {
    return on(Layout.parse(layout), new LuckyPlacer(1, AMPLE), 1);
  }

  @Test
  void aGuessThatIsDueIsSafeAndANeedlessOneIsNot() {
    MinesweeperGame due = on("*S.");
    due.reveal(new Cell(0, 0));
    assertThat(due).hasToString("01F");

    MinesweeperGame needless = on("*S..");
    needless.toggleFlag(new Cell(0, 3));
    needless.reveal(new Cell(0, 0));
    assertThat(needless).as("the total proves the flagged cell safe").hasToString("!1.x");
  }

  @Seeded
  void everyClickIsJudgedAsListingTheLayoutsJudgesIt(
      @ForAll("layouts") Layout layout, @ForAll long seed) {
    Random random = new Random(seed);
    MinesweeperGame game = on(layout, new LuckyPlacer(seed, AMPLE), 3);
    List<Cell> cells = layout.grid().cells();
    List<PlayerView> shown = new ArrayList<>(List.of(game.view()));
    for (int i = 0; i < 25 && !game.isOver(); i++) {
      Click click =
          new Click(
              Click.Kind.values()[random.nextInt(3)], cells.get(random.nextInt(cells.size())), 0);
      PlayerView before = game.view();
      Set<Cell> mines = game.layout().orElseThrow().mines();
      game.play(click);
      if (!game.view().equals(before)) {
        shown.add(game.view());
        assertJudged(click, before, mines, game.layout().orElseThrow().mines());
      }
    }
    String saved = MinesweeperNotation.write(game);
    assertShowsAgain(shown, game);
    assertShowsAgain(shown, MinesweeperNotation.read(saved, new LuckyPlacer()));
  }

  private static void assertJudged(Click click, PlayerView view, Set<Cell> was, Set<Cell> now) {
    BruteForce brute = new BruteForce(view);
    List<Long> all = brute.layouts();
    boolean due = brute.coveredCells().stream().allMatch(cell -> brute.risk(all, cell) > 0);
    List<Cell> targets =
        click.kind() == Click.Kind.CHORD
            ? view.grid().neighbors(click.cell())
            : List.of(click.cell());
    List<Set<Cell>> allowed = all.stream().map(brute::cellsOf).toList();
    for (Cell cell : targets) {
      List<Set<Cell>> sparing = allowed.stream().filter(mines -> !mines.contains(cell)).toList();
      boolean revealed =
          click.kind() != Click.Kind.FLAG && view.tile(cell).kind() == Tile.Kind.HIDDEN;
      allowed = due && revealed && !sparing.isEmpty() ? sparing : allowed;
    }
    assertThat(allowed.contains(was) ? List.of(was) : allowed).contains(now);
  }

  private static void assertShowsAgain(List<PlayerView> shown, MinesweeperGame game) {
    for (int i = shown.size() - 1; i >= 0; i--) {
      assertThat(game.view()).isEqualTo(shown.get(i));
      game.undo();
    }
    for (PlayerView view : shown) {
      game.redo();
      assertThat(game.view()).isEqualTo(view);
    }
  }

  /** Parts whose mines vary, cells that no number touches, an exploded mine, and other grids. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "..../.2../..2./.... | 4",
        ".1.1...../......... | 3",
        ".1.1....1.1..... | 5",
        "'hex 3x4 with 1 hole\n.2.#\n..!.\n1...' | 4",
        "'torus 2x6\n.2..1.\n......' | 3"
      })
  void theMinesMoveToEachLayoutThatFitsEquallyOften(String diagram, int mineCount) {
    assertDrawsEvenly(PlayerView.parse(diagram, mineCount), AMPLE);
  }

  @Test
  void theDrawIsAsEvenWhereAViewIsTooLargeToReadWhole() {
    PlayerView view = LargeViewTest.padded(PlayerView.parse(".1.1..!....", 4));
    assertDrawsEvenly(view, AMPLE.withMemory(1 << 16));
  }

  private static void assertDrawsEvenly(PlayerView view, Budget budget) {
    BruteForce brute = new BruteForce(view);
    List<Set<Cell>> all = brute.layouts().stream().map(brute::cellsOf).toList();
    Cell click = brute.coveredCells().get(brute.coveredCells().size() - 1);
    Set<Cell> mined = all.stream().filter(mines -> mines.contains(click)).findFirst().orElseThrow();
    List<Set<Cell>> fitting = all.stream().filter(mines -> !mines.contains(click)).toList();
    int each = 40;
    Map<Set<Cell>, Integer> drawn = new HashMap<>();
    for (int seed = 0; seed < each * fitting.size(); seed++) {
      MinePlacer.Mover mover = new LuckyPlacer(seed, budget).mover().orElseThrow();
      drawn.merge(mover.move(view, mined, List.of(click)), 1, Integer::sum);
    }
    assertThat(drawn.keySet()).isEqualTo(Set.copyOf(fitting)).hasSizeGreaterThan(5);
    double chiSquared =
        drawn.values().stream().mapToDouble(n -> Math.pow(n - each, 2) / each).sum();
    int freedom = fitting.size() - 1;
    assertThat(chiSquared).isCloseTo(freedom, within(4 * Math.sqrt(2.0 * freedom)));
  }

  @Seeded
  void followingTheHintsWinsOnEveryGrid(@ForAll("layouts") Layout layout, @ForAll long seed) {
    MinesweeperGame game =
        new MinesweeperGame(layout.grid(), layout.mines().size(), new LuckyPlacer(seed, AMPLE));
    while (!game.isOver()) {
      Views.follow(Views.SOLVER.hint(game.view()), game);
    }
    assertThat(game.state()).isEqualTo(MinesweeperState.WON);
  }

  @Test
  void soundPlayWinsAtExpertAndASeedRepeats() {
    List<String> saved = new ArrayList<>();
    for (long seed : new long[] {1, 2, 3, 3}) {
      MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new LuckyPlacer(seed, AMPLE));
      assertThat(new MineSolver(Budget.ofSteps(20_000)).playOut(game))
          .isEqualTo(MinesweeperState.WON);
      Layout end = game.layout().orElseThrow();
      if (!end.mines()
          .equals(new RandomPlacer(seed).place(end.grid(), 99, end.start().orElseThrow()))) {
        saved.add(MinesweeperNotation.write(game));
      }
    }
    assertThat(saved).as("games with a rescue").hasSize(new HashSet<>(saved).size() + 1);
  }

  /**
   * On every budget, a mine and a safe cell under the same view are refused alike or not at all.
   */
  @Test
  void aPlayerNeverLosesToABudgetNorLearnsFromIt() {
    Set<String> outcomes = new HashSet<>();
    for (int steps = 1; steps < 20; steps++) {
      LuckyPlacer lucky = new LuckyPlacer(Budget.ofSteps(steps));
      String onMine = outcome(on(Layout.parse("S*../..../...*"), lucky, 1));
      assertThat(outcome(on(Layout.parse("S.../*.../...*"), lucky, 1))).isEqualTo(onMine);
      outcomes.add(onMine.replaceAll(" of .*", ""));
    }
    assertThat(outcomes).containsOnly("OPEN", "No exact answer within the budget");
  }

  private static String outcome(MinesweeperGame game) {
    String before = MinesweeperNotation.write(game);
    try {
      game.reveal(new Cell(0, 1));
      return game.tile(new Cell(0, 1)).kind().name();
    } catch (BudgetExceeded refused) {
      assertThat(MinesweeperNotation.write(game)).isEqualTo(before);
      return refused.getMessage();
    }
  }

  @Test
  void aTangledViewIsRefusedAndNotGuessedAt() {
    MinesweeperGame tangled = Views.lattice(41, 41);
    MinePlacer.Mover mover = new LuckyPlacer(Budget.ofSteps(10_000)).mover().orElseThrow();
    Set<Cell> mines = tangled.layout().orElseThrow().mines();
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> mover.move(tangled.view(), mines, List.of(new Cell(0, 0))));
  }

  @Test
  void nothingThatAClientSeesTellsARescueFromGoodLuck() {
    Map<PlayerView, List<Object>> seen = new HashMap<>();
    Set<Integer> threeBVs = new HashSet<>();
    for (int seed = 0; seed < 30; seed++) {
      Layout start = Layout.parse(seed % 2 == 0 ? "S*.../...../..*.*" : "S..../*..../...**");
      MinesweeperGame game = on(start, new LuckyPlacer(seed, AMPLE), 1);
      game.reveal(new Cell(0, 1));
      threeBVs.add(game.layout().orElseThrow().threeBV());
      List<Object> shown =
          List.of(
              game.toString(),
              game.view().toMap(),
              game.statistics(),
              game.clicks(),
              game.remainingFlags(),
              Views.SOLVER.review(game));
      assertThat(seen.computeIfAbsent(game.view(), view -> shown)).isEqualTo(shown);
    }
    assertThat(seen).hasSizeLessThan(4);
    assertThat(threeBVs).hasSizeGreaterThan(3);
  }

  @Test
  void aSavedGameNeedsAWrappedPlacerUntilItsEnd() {
    MinesweeperGame game = on("*S.");
    assertUnreadable(
        () -> MinesweeperNotation.read(MinesweeperNotation.write(game)), 3, 9, "moves mines");
    MinesweeperGame resumed =
        MinesweeperNotation.read(MinesweeperNotation.write(game), new LuckyPlacer());
    resumed.reveal(new Cell(0, 0));
    assertThat(resumed.state()).isEqualTo(MinesweeperState.WON);
    game.reveal(new Cell(0, 0));
    MinesweeperGame finished = MinesweeperNotation.read(MinesweeperNotation.write(game));
    assertThat(finished.state()).isEqualTo(MinesweeperState.WON);
    assertThat(finished.statistics().threeBV())
        .isEqualTo(finished.layout().orElseThrow().threeBV());
    assertThat(finished.canUndo()).isFalse();
    assertThat(Views.SOLVER.review(finished)).isEqualTo(Views.SOLVER.review(game)).hasSize(2);
  }

  @Test
  void aGuessThatIsUndoneAndMadeAgainShowsTheSameNumber() {
    for (int round = 0; round < 20; round++) {
      MinesweeperGame game = on(Layout.parse("S*../..../.***"), new LuckyPlacer(AMPLE), 1);
      game.reveal(new Cell(0, 1));
      PlayerView rescued = game.view();
      game.undo();
      game.reveal(new Cell(0, 1));
      assertThat(game.view()).isEqualTo(rescued);
    }
  }

  @Test
  void anUnseededPlacerHasNoSeedToShow() {
    Budget budget = Budget.ofSteps(5);
    assertThat(List.of(new LuckyPlacer(budget), new NoGuessPlacer(budget), new LuckyPlacer(7)))
        .hasToString("[LuckyPlacer[5 steps], NoGuessPlacer[5 steps], LuckyPlacer[seed=7, 1 s]]");
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return Views.smallLayouts(12).filter(layout -> layout.start().isPresent());
  }
}
