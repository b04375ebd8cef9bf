package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
  private static final MineSolver SOLVER = Views.SOLVER;

  @Seeded
  void aSureHintIsNewAndItsCellsAloneProveIt(@ForAll("views") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Hint hint = SOLVER.hint(view);
    assertThat(hint.risk()).isCloseTo(brute.risk(layouts, hint.cell()), within(1e-11));
    List<Cell> steps = newSteps(view, brute, layouts);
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
  void noFewerNumbersProveAnyNewStep(@ForAll("views") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Hint hint = SOLVER.hint(view);
    boolean total = hint.explanation().contains("total");
    Stream<List<Cell>> shorter =
        total
            ? Stream.of(brute.openCells())
            : subsets(brute.openCells(), hint.because().size() - 1);
    List<Cell> steps = newSteps(view, brute, layouts);
    assertThat(shorter)
        .noneMatch(
            clues ->
                steps.stream()
                    .anyMatch(
                        cell -> brute.proves(clues, false, cell, brute.risk(layouts, cell) == 1)));
  }

  private static List<Cell> newSteps(PlayerView view, BruteForce brute, List<Long> layouts) {
    return brute.coveredCells().stream()
        .filter(
            cell ->
                brute.risk(layouts, cell) == 0
                    || (brute.risk(layouts, cell) == 1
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
        "0F... | 1 | SAFE (0,1): The 0 at (0,0) touches no mine. So (0,1) is safe.",
        "1F1... | 2 | SAFE (0,3): The 1 at (0,0) needs 1 mine in the cells that it shares with the 1 at (0,2), which then has no more. So (0,3) is safe.",
        "1F2... | 3 | MINE (0,3): The 2 at (0,2) has only 2 covered neighbors. So (0,3) is a mine.",
        ".1... | 1 | SAFE (0,3): If (0,3) were a mine, the 1 at (0,1) could not agree with the total of 1 mine. So (0,3) is safe.",
        ".1... | 2 | GUESS (0,2): No cell is sure to be safe. (0,2) gives the best chance to win, with a risk of about 50%.",
        "... | 1 | SAFE (0,0): The first click is safe, and (0,0) is the best place to start."
      })
  void explainsItself(String view, int mines, String expected) {
    assertThat(SOLVER.hint(PlayerView.parse(view, mines))).hasToString(expected);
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
      if (hint.kind() == Hint.Kind.MINE) {
        game.toggleFlag(hint.cell());
      } else {
        game.reveal(hint.cell());
      }
    }
    assertThat(game).hasState(MinesweeperState.WON);
  }

  @Provide
  Arbitrary<PlayerView> views() {
    return Views.withCoveredCells(14);
  }
}
