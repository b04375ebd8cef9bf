package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.guess.Effort;
import io.github.gridgames.minesweeper.solver.internal.guess.FirstMove;
import io.github.gridgames.minesweeper.solver.internal.guess.Guesser;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor.Lesson;
import io.github.gridgames.support.Steps;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A budget in steps gives the same answer on every machine and JDK. The expected values are a
 * record of this solver, not a proof of it: a change that is meant to alter a search replaces them,
 * and any other change must keep them.
 */
class SignatureTest {
  private static final int LIMIT = 200_000;
  private static final Effort EFFORT = Effort.of(Budget.ofSteps(LIMIT));

  @ParameterizedTest
  @CsvSource({
    "1, 440 in 75 steps",
    "12, 420 in 66 steps",
    "3, 8 in 6 steps",
    "4, 43 in 5202 steps",
    "5, 29 in 134 steps",
    "6, 374 in 6847 steps",
    "7, 2 in 74 steps",
    "8, 78 in 15365 steps",
    "9, 479 in 1296 steps",
    "10, 462 in 62 steps"
  })
  void aGuessCostsTheSame(long seed, String expected) {
    PlayerView view = Views.stuckExpert(seed).orElseThrow();
    IndexedGrid grid = new IndexedGrid(view.grid(), new Meter(Budget.ofSteps(1)));
    Knowledge known = Knowledge.of(grid, view);
    LayoutCounter counter = new LayoutCounter();
    String found =
        Steps.answerAndCost(
            LIMIT,
            meter ->
                new Guesser(known, counter, EFFORT, meter)
                    .choose(counter.countOrRefuse(known, meter)));
    assertThat(found).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"3, 4, 3, 0 in 994 steps", "4, 4, 3, 0 in 3015 steps"})
  void anExhaustiveFirstMoveCostsTheSame(int rows, int cols, int mines, String expected) {
    PlayerView view = PlayerView.parse((".".repeat(cols) + "\n").repeat(rows), mines);
    IndexedGrid grid = new IndexedGrid(view.grid(), new Meter(Budget.ofSteps(1)));
    assertThat(
            Steps.answerAndCost(
                LIMIT,
                meter ->
                    grid.indexOf(FirstMove.choose(Knowledge.of(grid, view), false, EFFORT, meter))))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"7, 21, 34.796738 in 2093 steps", "11, 13, 35.784363 in 21625 steps"})
  void countingATangleCostsTheSame(int rows, int cols, String expected) {
    PlayerView view = Views.lattice(rows, cols).view();
    IndexedGrid grid = new IndexedGrid(view.grid(), new Meter(Budget.ofSteps(1)));
    String found =
        Steps.answerAndCost(
            LIMIT,
            meter ->
                (float)
                    new LayoutCounter()
                        .countOrRefuse(Knowledge.of(grid, view), meter)
                        .logLayouts());
    assertThat(found).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 12, ms1-AAkJAQCECIIQQGAgABQAAClQlfR3",
    "2, 30, ms1-AAkJAQABOlwfdGDQBciAASkOz4l_",
    "3, 42, ms1-AAkJAQDvHv48MEAYFR7fASkUEbBO",
    "4, 50, ms1-AAkJAQD_Bx8fODR45fn9ASlVjSRQ"
  })
  void aSeedGivesTheSameNoGuessBoard(long seed, int mines, String expected) {
    assertThat(MinesweeperNotation.toCode(noGuess(seed, mines))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 66 numbers in 929 steps",
    "2, 60 numbers in 993 steps",
    "3, 79 numbers in 1093 steps"
  })
  void theHintsThroughABoardCostTheSame(long seed, String expected) {
    MinesweeperGame game = new MinesweeperGame(noGuess(seed, 24));
    IndexedGrid grid = new IndexedGrid(game.view().grid(), new Meter(Budget.ofSteps(1)));
    String found =
        Steps.answerAndCost(
            LIMIT,
            meter -> {
              int numbers = 0;
              while (!game.isOver()) {
                Tutor tutor =
                    new Tutor(Knowledge.of(grid, game.view()), false, new LayoutCounter(), meter);
                Lesson lesson = tutor.nextLesson().orElseThrow();
                numbers += lesson.step().clues().size();
                Click.Kind kind = lesson.step().mine() ? Click.Kind.FLAG : Click.Kind.REVEAL;
                game.play(new Click(kind, grid.cellAt(lesson.step().cell()), 0));
              }
              return numbers + " numbers";
            });
    assertThat(found).isEqualTo(expected);
  }

  private static Layout noGuess(long seed, int mines) {
    Grid grid = Grid.rectangle(9, 9);
    Cell start = new Cell(4, 4);
    return new Layout(
        grid, new NoGuessPlacer(seed, Budget.ofSteps(LIMIT)).place(grid, mines, start), start);
  }
}
