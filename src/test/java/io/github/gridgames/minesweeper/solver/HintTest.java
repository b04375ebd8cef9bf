package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
  private static final MineSolver SOLVER = Views.SOLVER;

  @Seeded
  void aSureHintIsNewAndItsCellsAloneProveIt(
      @ForAll("views") PlayerView view, @ForAll boolean safeOnly) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Hint hint = hint(SOLVER, view, safeOnly);
    assertThat(hint.risk()).isCloseTo(brute.risk(layouts, hint.cell()), within(1e-11));
    List<Cell> steps = newSteps(view, brute, layouts, safeOnly);
    if (steps.isEmpty()) {
      assertThat(hint.kind()).isEqualTo(Hint.Kind.GUESS);
      assertThat(hint.because()).isEmpty();
      assertThat(hint.cell()).isEqualTo(SOLVER.choose(view));
      return;
    }
    boolean mine = hint.kind() == Hint.Kind.MINE;
    boolean total = hint.explanation().contains("total");
    assertThat(hint.cell()).isIn(steps);
    assertThat(hint.because()).isSubsetOf(brute.openCells());
    assertThat(brute.proves(hint.because(), total, hint.cell(), mine)).isTrue();
    for (Cell spare : hint.because()) {
      List<Cell> fewer = hint.because().stream().filter(clue -> !clue.equals(spare)).toList();
      assertThat(brute.proves(fewer, total, hint.cell(), mine)).as("without %s", spare).isFalse();
    }
  }

  @Seeded
  void theFocusProvesTheStepWithProvedFlagsOnlyAndNoStepIsEasier(
      @ForAll("views") PlayerView view, @ForAll boolean safeOnly) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    List<Cell> flags =
        brute.coveredCells().stream()
            .filter(cell -> isFlagged(view, cell) && brute.risk(layouts, cell) == 1)
            .toList();
    Hint hint = hint(SOLVER, view, safeOnly);
    boolean mine = hint.kind() == Hint.Kind.MINE;
    assertThat(hint.isWronglyFlagged()).isEqualTo(hint.risk() == 0 && isFlagged(view, hint.cell()));
    if (hint.kind() == Hint.Kind.GUESS) {
      assertThat(hint.reason()).isEqualTo(Reason.GUESS);
      assertThat(hint.focus()).isEmpty();
      return;
    }
    List<Cell> numbers = hint.focus().stream().filter(cell -> !flags.contains(cell)).toList();
    boolean total = hint.reason() == Reason.MINE_TOTAL;
    assertThat(hint.focus()).isSorted();
    assertThat(numbers).isSubsetOf(brute.openCells());
    assertThat(brute.proves(hint.focus(), total, hint.cell(), mine)).isTrue();
    assertThat(total || hint.reason() == Reason.values()[Math.min(3, numbers.size())]).isTrue();
    List<Cell> steps = newSteps(view, brute, layouts, safeOnly);
    Stream<List<Cell>> easier = subsets(brute.openCells(), Math.min(2, numbers.size() - 1));
    assertThat(
            total
                ? Stream.of(brute.openCells())
                : Stream.concat(easier, subsets(numbers, numbers.size() - 1)))
        .map(clues -> Stream.concat(clues.stream(), flags.stream()).toList())
        .noneMatch(
            given ->
                steps.stream()
                    .anyMatch(
                        cell -> brute.proves(given, false, cell, brute.risk(layouts, cell) == 1)));
  }

  @Seeded
  void aStarvedHintIsStillSound(
      @ForAll("views") PlayerView view,
      @ForAll @IntRange(min = 1, max = 80) int steps,
      @ForAll boolean safeOnly) {
    Hint hint;
    try {
      hint = hint(new MineSolver(Budget.ofSteps(steps)), view, safeOnly);
    } catch (BudgetExceeded noSingleNumber) {
      return;
    }
    BruteForce brute = new BruteForce(view);
    assertThat(hint.risk()).isCloseTo(brute.risk(brute.layouts(), hint.cell()), within(1e-11));
    if (hint.kind() != Hint.Kind.GUESS) {
      boolean mine = hint.kind() == Hint.Kind.MINE;
      boolean total = hint.explanation().contains("total");
      assertThat(brute.proves(hint.because(), total, hint.cell(), mine)).isTrue();
      assertThat(brute.proves(brute.openCells(), false, hint.cell(), mine)).isEqualTo(!total);
    }
  }

  private static Hint hint(MineSolver solver, PlayerView view, boolean safeOnly) {
    return safeOnly ? solver.safeHint(view) : solver.hint(view);
  }

  private static boolean isFlagged(PlayerView view, Cell cell) {
    return view.tile(cell).kind() == Tile.Kind.FLAGGED;
  }

  private static List<Cell> newSteps(
      PlayerView view, BruteForce brute, List<Long> layouts, boolean safeOnly) {
    return brute.coveredCells().stream()
        .filter(
            cell ->
                brute.risk(layouts, cell) == 0
                    || (!safeOnly
                        && brute.risk(layouts, cell) == 1
                        && view.tile(cell).kind() == Tile.Kind.HIDDEN))
        .toList();
  }

  private static Stream<List<Cell>> subsets(List<Cell> cells, int size) {
    if (size <= 0) {
      return Stream.of(List.of());
    }
    return IntStream.range(0, cells.size())
        .boxed()
        .flatMap(
            i ->
                subsets(cells.subList(0, i), size - 1)
                    .map(rest -> Stream.concat(rest.stream(), Stream.of(cells.get(i))).toList()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1... | 2 | MINE (0,1): The 1 at (0,0) has only 1 covered neighbor. So (0,1) is a mine.",
        "0F... | 1 | SAFE (0,1): The 0 at (0,0) touches no mine. So (0,1) is safe, and its flag is wrong.",
        "1F1... | 2 | SAFE (0,3): The 1 at (0,2) already touches its mine at (0,1). So (0,3) is safe.",
        "1!1... | 2 | SAFE (0,3): The 1 at (0,2) already touches its mine at (0,1). So (0,3) is safe.",
        "11../.... | 2 | SAFE (0,2): The 1 at (0,0) needs 1 mine in the cells that it shares with the 1 at (0,1), which then has no more. So (0,2) is safe.",
        "1F.. | 1 | SAFE (0,2): The total of 1 mine has been found. So (0,2) is safe.",
        "1F2... | 3 | MINE (0,3): The 2 at (0,2) has only 2 covered neighbors. So (0,3) is a mine.",
        ".1... | 1 | SAFE (0,3): If (0,3) were a mine, the 1 at (0,1) could not agree with the total of 1 mine. So (0,3) is safe.",
        ".1... | 2 | GUESS (0,2): No cell is sure to be safe. (0,2) gives the best chance to win, with a risk of about 50%.",
        ".1F.. | 2 | GUESS (0,2): No cell is sure to be safe. (0,2) gives the best chance to win, with a risk of about 50%. Take its flag off first.",
        "... | 1 | SAFE (0,0): The first click is safe, and (0,0) is the best place to start."
      })
  void explainsItself(String view, int mines, String expected) {
    assertThat(SOLVER.hint(PlayerView.parse(view, mines))).hasToString(expected);
  }

  @Test
  void aFlagThatCannotBeProvedIsNotBuiltOn() {
    assertThat(SOLVER.hint(PlayerView.parse("F1...", 2)).kind()).isEqualTo(Hint.Kind.GUESS);
  }

  @Test
  void aWrongFlagInTheWayIsNamed() {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("S.*./..../...*"));
    game.toggleFlag(new Cell(0, 2));
    game.toggleFlag(new Cell(0, 3));
    List<Cell> lifted = new ArrayList<>();
    while (!game.isOver()) {
      Hint hint = SOLVER.hint(game.view());
      if (hint.isWronglyFlagged()) {
        assertThat(hint.explanation()).endsWith("its flag is wrong.");
        lifted.add(hint.cell());
      }
      Views.follow(hint, game);
    }
    assertThat(lifted).containsExactly(new Cell(0, 3));
  }

  @Test
  void aFirstClickThatCanLoseIsAGuess() {
    Layout layout = Layout.parse("*..../...../..*../.....");
    Hint hint = SOLVER.hint(new MinesweeperGame(layout).view());
    assertThat(hint.kind()).isEqualTo(Hint.Kind.GUESS);
    assertThat(hint.risk()).isCloseTo(0.1, within(1e-12));
    assertThat(SOLVER.hint(new MinesweeperGame(Layout.parse("..")).view()).kind())
        .isEqualTo(Hint.Kind.SAFE);
  }

  @Test
  void aRiskIsNotRoundedToOnePercent() {
    assertThat(SOLVER.hint(PlayerView.parse(".1." + ".".repeat(150), 2)).explanation())
        .endsWith("a risk of less than 1%.");
    assertThat(
            SOLVER
                .hint(new MinesweeperGame(Layout.parse("." + "*".repeat(150))).view())
                .explanation())
        .endsWith("a risk of more than 99%.");
  }

  @Test
  void theMapHasEveryAccessor() {
    assertThat(SOLVER.hint(PlayerView.parse("1F1F..", 2)).toMap().toString())
        .startsWith(
            "{kind=SAFE, cell={row=0, col=3}, risk=0.0, reason=ONE_NUMBER,"
                + " focus=[{row=0, col=1}, {row=0, col=2}],"
                + " because=[{row=0, col=0}, {row=0, col=2}], isWronglyFlagged=true, explanation=The");
  }

  @Test
  void aHintIsAValue() {
    Function<String, Hint> hint = view -> SOLVER.hint(PlayerView.parse(view, 2));
    assertThat(hint.apply("1..."))
        .isEqualTo(hint.apply("1..."))
        .hasSameHashCodeAs(hint.apply("1..."))
        .isNotEqualTo(hint.apply("...1"));
  }

  @Test
  void aSingleNumberGivesAHintOnAnyBudget() {
    MineSolver hasty = new MineSolver(Budget.ofSteps(1));
    assertThat(hasty.hint(PlayerView.parse("1....1.1...", 4)).cell()).isEqualTo(new Cell(0, 1));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> hasty.hint(PlayerView.parse("1F...1.1...", 4)));
  }

  @Test
  void aProofByTheTotalNamesEveryNumberThatItNeeds() {
    Hint hint = SOLVER.hint(PlayerView.parse(".1..1..1..1..1..", 5));
    assertThat(hint.because()).hasSize(5);
    assertThat(hint.explanation())
        .isEqualTo(
            "If (0,15) were a mine, 5 numbers, from the 1 at (0,1) to the 1 at (0,13), could not agree with the total of 5 mines. So (0,15) is safe.");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void followingHintsAloneClearsANoGuessBoard(long seed) {
    MinesweeperGame game =
        new MinesweeperGame(Difficulty.EXPERT, new NoGuessPlacer(seed, Budget.ofSteps(10_000_000)));
    while (!game.isOver()) {
      Hint hint = SOLVER.hint(game.view());
      assertThat(hint.kind()).isNotEqualTo(Hint.Kind.GUESS);
      assertThat(hint.explanation()).hasSizeLessThan(200).contains(hint.cell().toString());
      Views.follow(hint, game);
    }
    assertThat(game).hasState(MinesweeperState.WON);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void safeHintsClearANoGuessBoardWithoutAFlag(long seed) {
    MinesweeperGame game =
        new MinesweeperGame(Difficulty.EXPERT, new NoGuessPlacer(seed, Budget.ofSteps(10_000_000)));
    while (!game.isOver()) {
      Hint hint = SOLVER.safeHint(game.view());
      assertThat(hint.kind()).isEqualTo(Hint.Kind.SAFE);
      assertThat(game.reveal(hint.cell())).isNotEmpty();
    }
    assertThat(game).hasState(MinesweeperState.WON);
  }

  @Test
  void singleNumbersLeadToASafeHintOnAnyBudget() {
    Hint hint = new MineSolver(Budget.ofSteps(1)).safeHint(PlayerView.parse("1.1....1.1...", 4));
    assertThat(hint.kind()).isEqualTo(Hint.Kind.SAFE);
    assertThat(hint.cell()).isEqualTo(new Cell(0, 3));
    assertThat(hint.because()).contains(new Cell(0, 0), new Cell(0, 2));
  }

  /** With flags right and wrong, or with none. */
  @Provide
  Arbitrary<PlayerView> views() {
    Arbitrary<PlayerView> flagged = Views.withCoveredCells(14);
    return Arbitraries.oneOf(
        flagged,
        flagged.map(
            view ->
                PlayerView.of(
                    view.grid(),
                    view.mineCount(),
                    cell ->
                        isFlagged(view, cell) ? new Tile(Tile.Kind.HIDDEN, 0) : view.tile(cell))));
  }
}
