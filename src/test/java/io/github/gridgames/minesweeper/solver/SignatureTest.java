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
import io.github.gridgames.minesweeper.solver.internal.proof.Lesson;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor;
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
    "1, 440 in 29 steps",
    "12, 420 in 16 steps",
    "3, 8 in 10 steps",
    "4, 43 in 5380 steps",
    "5, 29 in 47 steps",
    "6, 374 in 7973 steps",
    "7, 2 in 76 steps",
    "8, 78 in 12459 steps",
    "9, 479 in 1253 steps",
    "10, 462 in 86 steps"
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
  @CsvSource({"3, 4, 3, 0 in 993 steps", "4, 4, 3, 0 in 3014 steps"})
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
  @CsvSource({"7, 21, 34.796738 in 1930 steps", "11, 13, 35.784363 in 18459 steps"})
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
    "1, 12, ms1-AAkJAQBxQQAAQgAISQAAACnHeudn",
    "2, 30, ms1-AAkJAQCHBdcNWpgIAWCFASmY4Kv9",
    "3, 42, ms1-AAkJAQDPH-42TLxI0IYPASn_CfhV",
    "4, 50, ms1-AAkJAQD9xwc_frxoyI7_ACksbC7b"
  })
  void aSeedGivesTheSameNoGuessBoard(long seed, int mines, String expected) {
    assertThat(MinesweeperNotation.toCode(noGuess(seed, mines))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 48 numbers in 777 steps",
    "2, 52 numbers in 1240 steps",
    "3, 58 numbers in 2589 steps"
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
